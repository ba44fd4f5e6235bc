// The forms of Kubernetes' names. Each check returns what is wrong, or nothing.

export type NameCheck = (text: string) => string | undefined;

const LABEL = "[a-z\\d](?:[a-z\\d-]*[a-z\\d])?";
const WORD = /^[a-z\d](?:[\w.-]*[a-z\d])?$/i;

const form =
  (pattern: RegExp, longest: number, description: string): NameCheck =>
  (text) => {
    if (text.length > longest) return `must have at most ${longest} characters`;
    return pattern.test(text) ? undefined : `must be ${description}, with a letter or digit at each end`;
  };

export const dnsLabel: NameCheck = form(new RegExp(`^${LABEL}$`), 63, 'small letters, digits and "-"');

export const dnsSubdomain: NameCheck = form(
  new RegExp(`^${LABEL}(?:\\.${LABEL})*$`),
  253,
  'small letters, digits, "-" and "."',
);

/** RFC 1035's label, which can't start with a digit. */
export const letterLabel: NameCheck = (text) => (/^\d/.test(text) ? "must start with a letter" : dnsLabel(text));

const word = form(WORD, 63, 'letters, digits, "-", "_" and "."');

export const labelValue: NameCheck = (text) => (text === "" ? undefined : word(text));

export const qualifiedName: NameCheck = (text) => {
  const [name = "", prefix, more] = text.split("/").reverse();
  if (more !== undefined) return 'must have at most one "/"';
  const fault = prefix === undefined ? undefined : dnsSubdomain(prefix);
  return fault ? `has a prefix that ${fault}` : word(name);
};

export const pathSegment: NameCheck = (text) =>
  /^\.\.?$|[/%]/.test(text) ? 'can\'t be "." or "..", or hold "/" or "%"' : undefined;

/** For the start of a name, which may end in a hyphen. The server puts a letter in place of the last two characters then. */
export const asPrefix =
  (check: NameCheck): NameCheck =>
  (text) =>
    check(text.replace(/.-$/s, "a"));
