// Finds kinds and fields as one types. The last word names what is wanted, and the others its kind or its parents.
"use strict";

(({ part, element, load, anchorOf, announce, root }) => {
  const MAX_RESULTS = 30;
  const [box, list] = [part("search"), part("results")];
  /** Case and punctuation differ between the languages. */
  const simple = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

  /** Each kind and field, by its simple name. A type that a kind has twice is listed at its shortest path. */
  async function buildIndex() {
    const [{ groups }, { names, tables }] = await Promise.all([load("site"), load("search")]);
    const simpleNames = names.map(simple);
    const index = new Map();
    const add = (entry) => (index.get(entry.key) ?? index.set(entry.key, []).get(entry.key)).push(entry);
    for (const [group, kinds] of groups) {
      for (const [name, file, first] of kinds) {
        const kind = { name, key: simple(name), group, groupKey: simple(group), file, depth: 0 };
        add(kind);
        const reached = new Map([[first, kind]]);
        for (const [table, parent] of reached) {
          for (let at = 0, fields = tables[table]; at < fields.length; at += 2) {
            const entry = { name: names[fields[at]], key: simpleNames[fields[at]], parent, depth: parent.depth + 1 };
            add(entry);
            if (fields[at + 1] >= 0 && !reached.has(fields[at + 1])) reached.set(fields[at + 1], entry);
          }
        }
      }
    }
    return index;
  }

  const isAbove = (word, entry) => entry.key.includes(word) || (entry.parent ? isAbove(word, entry.parent) : entry.groupKey.includes(word));
  const chainOf = (entry) => (entry.parent ? [...chainOf(entry.parent), entry] : [entry]);

  function find(index, query) {
    const words = query
      .split(/[\s./]+/)
      .map(simple)
      .filter(Boolean);
    const last = words.pop();
    const byCost = [];
    for (const [key, entries] of last ? index : []) {
      if (!key.includes(last)) continue;
      const fit = key === last ? 0 : key.startsWith(last) ? 6 : 12;
      for (const entry of entries) {
        const same = (byCost[entry.parent ? 3 + fit + entry.depth : (fit / 4) | 0] ??= []);
        if (same.length < MAX_RESULTS && words.every((word) => isAbove(word, entry))) same.push(entry);
      }
    }
    return byCost.flat().slice(0, MAX_RESULTS);
  }

  function select(option) {
    list.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", false);
    option?.setAttribute("aria-selected", true);
    option?.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", option?.id ?? "");
  }

  function show(isOpen) {
    list.hidden = !isOpen;
    box.setAttribute("aria-expanded", isOpen);
  }

  let index;
  async function search() {
    const found = find(await (index ??= buildIndex()), box.value);
    const options = found.map((entry, number) => {
      const [kind, ...fields] = chainOf(entry);
      const path = fields.map(({ name }) => name);
      const href = `${root}kinds/${kind.file}${path.length > 0 ? `#${anchorOf(path)}` : ""}`;
      const place = element("span", {}, path.length > 0 ? `${[kind.name, ...path].join(".")} · ${kind.group}` : kind.group);
      return element("a", { id: `:result${number}`, role: "option", tabindex: -1, href }, element("b", {}, entry.name), place);
    });
    const nothing = element("div", { role: "option", "aria-disabled": true }, "No kind or field has that name.");
    list.replaceChildren(...(options.length > 0 ? options : [nothing]));
    show(box.value.trim() !== "");
    select(options[0]);
    announce(`${options.length} results`);
  }

  box.addEventListener("focus", () => (index ??= buildIndex()));
  box.addEventListener("input", search);
  box.addEventListener("keydown", (event) => {
    const current = list.querySelector("[aria-selected=true]");
    if (event.key === "Escape") show(false);
    else if (event.key === "Enter" && !list.hidden) current?.click();
    else if (event.key === "ArrowDown") select(current?.nextElementSibling ?? current);
    else if (event.key === "ArrowUp") select(current?.previousElementSibling ?? current);
    else return;
    event.preventDefault();
  });
  addEventListener("click", ({ target }) => target !== box && show(false));
  addEventListener("focusin", ({ target }) => target !== box && !list.contains(target) && show(false));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
})(window.site);
