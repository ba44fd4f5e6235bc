// Finds places in JSON text without building its values. A parser with positions takes ten times as long on a swagger.

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : text.length;
}

const BLANK = /\s*/y;
const SEPARATOR = /[\s,:]*/y;
const WORD = /[^][^\s,\]}]*/y;
const QUOTE = /"(?<=(?<!\\)(?:\\\\)*")/g;
/** A bounded run of text without brackets, since each repeat takes room on the pattern's stack. */
const FLAT = /(?:[^"[\]{}]+|"[^"\\]*"){0,1000}/y;

export const skipBlank = (text: string, start: number): number => endOf(BLANK, text, start);

export function endOfValue(text: string, start: number): number {
  if (!'"[{'.includes(text.charAt(start))) return endOf(WORD, text, start);
  let [depth, offset] = [0, start];
  do {
    const character = text[offset];
    if (character === '"') offset = endOf(QUOTE, text, offset + 1);
    else {
      depth += character === "{" || character === "[" ? 1 : character === "}" || character === "]" ? -1 : 0;
      offset++;
    }
    if (depth > 0) offset = endOf(FLAT, text, offset);
  } while (depth > 0 && offset < text.length);
  return offset;
}

/** Where the key and the value of each entry or item start, for the collection at `start`. */
export function childrenAt(text: string, start: number): Map<string, { key: number; value: number }> {
  const children = new Map<string, { key: number; value: number }>();
  const isObject = text[start] === "{";
  if (!isObject && text[start] !== "[") return children;
  for (let key = endOf(SEPARATOR, text, start + 1); !"]}".includes(text.charAt(key));) {
    const keyEnd = isObject ? endOfValue(text, key) : key;
    const value = endOf(SEPARATOR, text, keyEnd);
    children.set(isObject ? JSON.parse(text.slice(key, keyEnd)) : String(children.size), { key, value });
    key = endOf(SEPARATOR, text, endOfValue(text, value));
  }
  return children;
}

export function findRepeatedKeys(text: string): number[] {
  const repeated: number[] = [];
  const open: Set<string>[] = [];
  const token = /["{}]/g;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === "{") open.push(new Set());
    else if (match[0] === "}") open.pop();
    else {
      token.lastIndex = endOfValue(text, match.index);
      if (text[skipBlank(text, token.lastIndex)] !== ":") continue;
      const key: string = JSON.parse(text.slice(match.index, token.lastIndex));
      if (open.at(-1)?.has(key)) repeated.push(match.index);
      open.at(-1)?.add(key);
    }
  }
  return repeated;
}
