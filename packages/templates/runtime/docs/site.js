// The reference site. All text from a schema goes in as text nodes, and never as markup or as a link's target.
"use strict";

const part = (name) => document.getElementById(`:${name}`);
const page = JSON.parse(part("page").textContent);
const { root } = document.body.dataset;

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

const announce = (text) => (part("status").textContent = text);

// Data comes as scripts, since a page from file:// may not fetch.
const loads = new Map();
const receivers = new Map();
window.receive = (name, data) => receivers.get(name)(data);

function load(name) {
  if (!loads.has(name)) {
    const script = element("script", { src: `${root}data/${name}.js` });
    const loaded = new Promise((resolve, reject) => {
      receivers.set(name, resolve);
      script.onerror = () => {
        loads.delete(name);
        reject(new Error(`can't load ${script.src}`));
      };
    });
    loads.set(name, loaded);
    document.head.append(script);
  }
  return loads.get(name);
}

async function tableOf(number) {
  const { chunkStarts } = await load("site");
  const chunk = chunkStarts.findLastIndex((start) => start <= number);
  return (await load(String(chunk)))[number - chunkStarts[chunk]];
}

/** A field's link: its path, with a dot between the names. */
const anchorOf = (path) => path.map((name) => encodeURIComponent(name).replaceAll(".", "%2E") || "%00").join(".");

const radios = [...document.querySelectorAll("[name=language]")];
const language = () => radios.findIndex(({ checked }) => checked);

/** What shows a name of the chosen language. Each is called again when the choice changes. */
const painters = [];
function paint(painter) {
  painters.push(painter);
  painter(language());
}

function setUpLanguages() {
  // A browser may refuse storage, and the choice then lasts for one page.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };
  const wanted = new URLSearchParams(location.search).get("lang") ?? withStorage((storage) => storage.getItem("codegen-language"));
  (radios.find(({ value }) => value === wanted) ?? radios[0]).checked = true;
  for (const radio of radios) {
    radio.addEventListener("change", () => {
      withStorage((storage) => storage.setItem("codegen-language", radio.value));
      for (const painter of painters) painter(language());
    });
  }
}

function setUpExample() {
  paint((index) => {
    const [box, text] = [part("example").parentNode, page.examples[index]];
    part("example").textContent = text;
    // A long example opens at the resource, below its imports.
    const lines = text.split("\n");
    box.scrollTop = (box.scrollHeight * (lines.findIndex((line) => line.includes('"example"')) - 1)) / lines.length;
  });
  part("copy").addEventListener("click", async ({ target }) => {
    // Only a secure page has the clipboard. Any other copies what is selected.
    getSelection().selectAllChildren(part("example"));
    if (navigator.clipboard) await navigator.clipboard.writeText(part("example").textContent);
    else document.execCommand("copy");
    announce((target.textContent = "Copied"));
    setTimeout(() => (target.textContent = "Copy"), 1500);
  });
}

/** Text in which backticks mark code. */
function prose(text, kind = "") {
  const parts = text?.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
  return parts && element("p", { class: `prose ${kind}` }, ...parts);
}

/** Each row that is on the page, by its anchor, with the function that unfolds it. */
const rows = new Map();

function fieldRow(field, path) {
  const anchor = anchorOf(path);
  const [link, type] = [element("a", { class: "name", href: `#${anchor}` }), element("code", { class: "type" })];
  const wireName = element("span", { class: "wire" });
  paint((index) => {
    const [spelt = field.type, member = field.name] = field.names[index] ?? [];
    [link.textContent, type.textContent] = [member || '""', spelt];
    wireName.textContent = member.toLowerCase().replaceAll("_", "") === field.name.toLowerCase() ? "" : field.name;
  });
  const presence = field.presence && element("span", { class: `badge ${field.presence}` }, field.presence);
  const head = element("div", { class: "head" }, link, wireName, type, presence);
  const values = field.values?.flatMap((value) => [element("code", {}, JSON.stringify(value)), " "]);
  const about = element(
    "div",
    { class: "about" },
    head,
    prose(field.deprecated && `Deprecated. ${field.deprecated}`, "deprecated"),
    prose(field.description),
    values && element("p", { class: "prose notes" }, "One of ", ...values),
    prose(field.notes, "notes"),
  );
  const item = element("li", { id: anchor }, about);
  const row = { item, link, unfold: async () => undefined };
  rows.set(anchor, row);
  if (field.table === undefined) return item;

  const button = element("button", { class: "fold", type: "button", "aria-expanded": "false", "aria-label": `Fields of ${field.name}` });
  head.prepend(button);
  let below;
  row.unfold = async (isOpen = true) => {
    button.setAttribute("aria-expanded", isOpen);
    const shown = await (below ??= fieldList(field.table, path));
    if (!shown.parentNode) item.append(shown);
    shown.hidden = button.getAttribute("aria-expanded") !== "true";
  };
  button.addEventListener("click", () => row.unfold(button.getAttribute("aria-expanded") !== "true"));
  head.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowRight" || key === "ArrowLeft") row.unfold(key === "ArrowRight");
  });
  return item;
}

async function fieldList(number, path) {
  const { classes, fields, open } = await tableOf(number);
  const [name, line] = [element("code", { class: "type" }), element("code", {})];
  paint((index) => ([name.textContent, line.textContent] = classes[index] ?? ["", ""]));
  const rank = ({ presence }) => ["required", undefined, "output"].indexOf(presence);
  const items = fields.toSorted((a, b) => rank(a) - rank(b)).map((field) => fieldRow(field, [...path, field.name]));
  const others = open && element("p", { class: "prose notes" }, "Other fields are accepted too.");
  return element("div", { class: "fields" }, element("p", { class: "class" }, name, line), element("ul", {}, ...items), others);
}

/** Unfolds the way to the field that the address names. */
async function reveal() {
  const steps = location.hash.slice(1).split(".");
  document.querySelector(".target")?.classList.remove("target");
  let row;
  for (let depth = 1; depth <= steps.length; depth++) {
    row = rows.get(steps.slice(0, depth).join(".")) ?? row;
    await row?.unfold();
  }
  row?.item.classList.add("target");
  row?.link.focus({ preventScroll: true });
  row?.item.scrollIntoView();
}

async function showKinds() {
  for (const [group, kinds] of (await load("site")).groups) {
    const folder = element("details", {}, element("summary", {}, group));
    const links = kinds.map(([name, file]) => element("a", { href: `${root}kinds/${file}`, "aria-current": file === page.page && "page" }, name));
    folder.open = kinds.some(([, file]) => file === page.page);
    folder.append(...links);
    part("kinds").append(folder);
  }
  const current = part("kinds").querySelector("[open]");
  if (current) part("kinds").scrollTop = current.offsetTop - 80;
}

async function start() {
  setUpLanguages();
  setUpExample();
  if (page.table !== undefined) {
    await showKinds();
    part("fields").append(await fieldList(page.table, []));
    await (rows.get("spec") ?? rows.get("values"))?.unfold();
    addEventListener("hashchange", reveal);
    await reveal();
  }
  document.body.dataset.ready = "";
}

window.site = { part, element, load, anchorOf, announce, root };
start();
