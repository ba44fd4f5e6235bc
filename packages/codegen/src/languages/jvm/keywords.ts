// The descriptors load this file, so it imports nothing.

export const JAVA_KEYWORDS: readonly string[] =
  `abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while`.split(/\s+/);

export const KOTLIN_KEYWORDS: readonly string[] =
  `as break class continue do else false for fun if in interface is null object package return super this throw true
  try typealias typeof val var when while`.split(/\s+/);
