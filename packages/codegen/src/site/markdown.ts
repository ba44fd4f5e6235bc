// Descriptions as HTML. Most are Go or YAML comments that only resemble Markdown, so the syntax that would swallow a
// character of a pattern, a glob or a label's name is off. HTML in them stays text, and nothing is loaded for them.
import MarkdownIt, { type StateCore, type StateInline } from "markdown-it";
import { docLines } from "../languages/shared/text.ts";
import { highlight } from "./highlight.ts";
import { GUARD, asBlocks } from "./text-blocks.ts";

const markdown = MarkdownIt({ html: false, breaks: true, highlight });
markdown.disable(["image", "reference", "lheading", "escape", "entity", "strikethrough"]);
markdown.validateLink = (url: string): boolean => /^https?:\/\//i.test(url);
// The library would decode the `%20` in the text of a `<URL>`, and a reader may copy that text.
markdown.normalizeLinkText = (text: string): string => text;

/** Such as `*must*` or `_values.yaml_`. Between more words, two single stars may well belong to two globs. */
const SHORT_EMPHASIS = /^([*_])(\p{L}[\p{L}.-]*(?: \p{L}+)?)\1(?=[\s.,:;)]|$)/u;

/**
 * Other than that, only two stars around words are emphasis, so a pattern and a name such as `__name__` stay whole.
 * A backslash is dropped only where it guards an underscore inside a word.
 */
markdown.inline.ruler.before("emphasis", "literal", (state: StateInline, isSilent: boolean): boolean => {
  const { src, pos } = state;
  const ahead = src.slice(pos, Math.min(pos + 80, state.posMax));
  const [run] = /^(?:\*+|_+|\\_(?=\w))/.exec(ahead) ?? [];
  if (run === undefined) return false;
  const [before = " ", after = " "] = [src[pos - 1], src[pos + run.length]];
  const [whole, , words = ""] = (/\s/.test(before) && SHORT_EMPHASIS.exec(ahead)) || [];
  if (whole) {
    if (!isSilent) state.push("short_emphasis", "", 0).content = words;
    state.pos += whole.length;
    return true;
  }
  const opens = /[\s(]/.test(before) && /[\p{L}`[]/u.test(after);
  const closes = /[\p{L}\p{N}.:!?`]/u.test(before) && /[\s.,:;)]/.test(after);
  if (run.startsWith("**") && (opens || closes)) return false;
  if (!isSilent) state.pending += /\w/.test(before) ? run.replace("\\", "") : run;
  state.pos += run.length;
  return true;
});

// Markdown hides what follows an opening fence, which is right only for a language's name.
markdown.core.ruler.push("fence_text", ({ tokens }: StateCore): void => {
  for (const token of tokens.filter(({ type, info }) => type === "fence" && !/^ ?[\w+#-]*$/.test(info)))
    [token.content, token.info] = [`${token.info.trim()}\n${token.content}`, ""];
});

const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;
const linkTo = (url: string): string => `<a href="${escapeHtml(url)}" rel="noreferrer nofollow">`;

/** Only addresses with these schemes become links, and the library's search for all others costs more than the rest of it. */
const BARE_URL = /(\bhttps?:\/\/[\w-](?:[^\s<>"'`()[\]{}]*[^\s<>"'`()[\]{}.,:;!?*])?(?:(?<=_)\([\w%-]+\))?)/;

const withLinks = (text: string): string =>
  text
    .split(BARE_URL)
    .map((piece, index) => (index % 2 === 1 ? `${linkTo(piece)}${escapeHtml(piece)}</a>` : escapeHtml(piece)))
    .join("");

// The text of a link must not become a link again, so it gets a token type of its own.
markdown.core.ruler.push("link_text", ({ tokens }: StateCore): void => {
  for (const { children } of tokens) {
    let isInLink = false;
    for (const token of children ?? []) {
      if (token.type === "link_open" || token.type === "link_close") isInLink = token.type === "link_open";
      else if (token.type === "text" && isInLink) token.type = "link_text";
    }
  }
});
rules["link_open"] = (tokens, index) => linkTo(String(tokens[index]?.attrGet("href")));
rules["link_text"] = (tokens, index) => escapeHtml(tokens[index]?.content ?? "");
rules["short_emphasis"] = (tokens, index) => `<em>${escapeHtml(tokens[index]?.content ?? "")}</em>`;
rules["text"] = (tokens, index) => withLinks(tokens[index]?.content ?? "");
// A browser would count the items, but their numbers may be values, as in `0) off` and `5) debug`.
rules["list_item_open"] = (tokens, index) => (tokens[index]?.info ? `<li value="${tokens[index].info}">` : "<li>");
// A description's headings are not the page's.
rules["heading_open"] = () => '<p class="heading">';
rules["heading_close"] = () => "</p>";
// An alignment would be a style attribute, which the pages' policy refuses.
rules["th_open"] = () => "<th>";
rules["td_open"] = () => "<td>";

/** Most descriptions have nothing that Markdown would read as its own, and need no parser. */
const MAY_BE_INLINE_MARKUP = /[`*]|\]\(|<https?:|(?:^|[\s\\])_/i;
const MAY_START_BLOCK = /^[^\p{L}\n]/mu;

export function blockHtml(text: string): string {
  const source = asBlocks(docLines(text)).trimEnd();
  if (!MAY_BE_INLINE_MARKUP.test(source) && !MAY_START_BLOCK.test(source))
    return `<p>${withLinks(source).replaceAll("\n\n", "</p><p>").replaceAll("\n", "<br>")}</p>`;
  return markdown
    .render(`${source}\n`)
    .replaceAll(GUARD, "")
    .replaceAll(/(?<=<\/(?:p|li|ul|ol|pre)>|<br>)\n/g, "");
}

export function inlineHtml(text: string): string {
  const source = docLines(text).join("\n");
  return MAY_BE_INLINE_MARKUP.test(source) || source.includes("\n") ? markdown.renderInline(source) : withLinks(source);
}

export const textHtml = (text: string): string => escapeHtml(docLines(text).join(" "));

/** A long name may break between its words, and so never has to inside one. */
export const nameHtml = (name: string): string =>
  name
    .split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=[_./])/u)
    .map(textHtml)
    .join("<wbr>");

const MAX_SUMMARY_LENGTH = 180;

/** The first sentences of a description that fit in a list, without links. */
export function summaryHtml(text: string): string {
  const paragraph = docLines(text).join("\n").split("\n\n")[0]?.replaceAll("\n", " ") ?? "";
  const start = `${paragraph} `.slice(0, MAX_SUMMARY_LENGTH);
  const summary =
    /^.*[.!?](?= )/.exec(start)?.[0] ??
    (paragraph.length < MAX_SUMMARY_LENGTH ? paragraph : start.replace(/ \S*$/, "…"));
  return inlineHtml(summary.replace(/^(?:##+ |> (?!\d))+/, "")).replace(/<\/?a\b[^>]*>/g, "");
}
