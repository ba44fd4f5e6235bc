// How the search matches and ranks. The last word names what is wanted, and the others its kind and its parents, in order.
"use strict";

window.site.finderOf = ({ groups }, index) => {
  /** How well a name fits, from best to worst. Each outweighs everything after it in a score, where lower is better. */
  const [PATH, EXACT, START, PART] = [0, 1, 2, 3];
  /** Within one fit, a kind costs nothing and so comes first. */
  const COSTS = { type: 50, field: 100, looseMatch: 200, userKey: 20, skippedValues: 3, partOfName: 4 };
  const scoreOf = (fit, cost, { rank, isRemoved }) => fit * 1e7 + (isRemoved ? 1e6 : 0) + cost * 10 + rank;

  const MAX_PATHS = 5;

  /** Case and punctuation differ between the languages. */
  const simple = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || text;
  const fitOf = (key, word) => (key === word ? EXACT : key.startsWith(word) ? START : key.includes(word) ? PART : Infinity);
  const bestFit = (keys, word) => keys.reduce((best, key) => Math.min(best, fitOf(key, word)), Infinity);
  /** A type without what a language adds for its forms. */
  const stemOf = (key) =>
    key
      .replace(/^(?:lookup|get)(?=.)/, "get")
      .replace(/(?<=.)(?:result|plain|args|array|map|list|ptr|input|output|reference|dict|builder|patch){1,5}$/, "");

  const { names, tables } = index;
  const nameKeys = names.map((spellings) => spellings.map(simple));
  const kinds = groups
    .flatMap((group) => group.kinds.map(([name, page, state, label]) => ({ name, page, state, label, group: group.name })))
    .map((kind, number) => {
      const own = index.kinds[number];
      const keys = new Set(own.spellings.map(simple));
      return { ...kind, ...own, keys, key: simple(kind.name), groupKey: simple(kind.group), isRemoved: kind.state === "removed" };
    })
    .sort((a, b) => a.rank - b.rank);

  /** A step is a kind, or a field with the step above it. */
  const stepTo = (parent, at) => ({ kind: parent.kind, parent, name: names[tables[parent.table][at]][0], table: tables[parent.table][at + 1] });
  const isWithin = (step, table) => step.table === table || (step.parent !== undefined && isWithin(step.parent, table));
  const pathOf = (step) => (step.parent ? [...pathOf(step.parent), step.name] : []);

  /** The shortest way to each table, from a kind that is not removed if there is one. */
  const ways = new Map();
  for (const isRemoved of [false, true]) {
    const queue = kinds.filter((kind) => kind.isRemoved === isRemoved).map((kind) => ({ kind, table: kind.table }));
    for (const step of queue) {
      if (ways.has(step.table)) continue;
      ways.set(step.table, step);
      const fields = tables[step.table];
      for (let at = 0; at < fields.length; at += 2) if (fields[at + 1] >= 0) queue.push(stepTo(step, at));
    }
  }
  const types = index.types.map(([module, spelt, numbers]) => ({
    moduleKey: simple(module.replace(/\..*(?=\/v\d)/, "")),
    spelt,
    numbers,
    keys: spelt.map(simple),
  }));

  /** Follows the whole query as a path from a kind. A name may have dots and slashes in it, so each cut is tried. */
  function findPaths(query, add) {
    const cutsOf = (text) => [...text.matchAll(/[\s./:]|$/g)].map(({ index: at }) => [text.slice(0, at), text.slice(at + 1)]);
    // `a_b.c` is the field `c` of `a_b` sooner than the kind `a_b_c`.
    function distance(typed, spellings) {
      if (spellings.includes(typed)) return 0;
      if (spellings.some((one) => one.toLowerCase() === typed.toLowerCase())) return 1;
      return /[\s./:]/.test(typed) ? 8 : 2;
    }
    function follow(step, rest, cost, fit = PATH) {
      if (rest === "") return add(step.parent ? "fields" : "kinds", scoreOf(fit, cost, step.kind), () => step);
      const fields = tables[step.table] ?? [];
      const cuts = cutsOf(rest).map(([typed, after]) => [typed, after, simple(typed)]);
      let isFound = false;
      for (let at = 0; at < fields.length; at += 2) {
        const spellings = names[fields[at]];
        for (const [typed, after, key] of cuts) {
          if (!nameKeys[fields[at]].includes(key) || !(/[^\s./:]$/.test(typed) || spellings.includes(typed))) continue;
          isFound = true;
          follow(stepTo(step, at), after, cost + distance(typed, spellings), fit);
        }
        // `*` is any key of a map, and a chart's `values` may be left out.
        if (spellings[0] === "*") follow(stepTo(step, at), cuts[0][1], cost + COSTS.userKey, fit);
        if (spellings[0] === "values" && step.kind.isChart && !step.parent) follow(stepTo(step, at), rest, cost + COSTS.skippedValues, fit);
      }
      // What no field is called may be a key of the user's, or an index, as in `limits.cpu` and `containers.0.image`.
      if (isFound || !step.parent) return;
      if (step.table < 0) follow(step, "", cost + COSTS.userKey, fit);
      else if (/^\d+$/.test(cuts[0][0])) follow(step, cuts[0][1], cost, fit);
      else if (fit === PATH && cuts.length > 1) follow(step, cuts[0][1], cost + COSTS.looseMatch, START);
    }
    for (const [typed, rest] of cutsOf(query)) {
      const key = simple(typed);
      for (const kind of kinds) if (kind.keys.has(key)) follow({ kind, table: kind.table }, rest, distance(typed, kind.spellings));
    }
  }

  const isInKind = (word, kind) => kind.keys.has(word) || kind.key.includes(word) || kind.groupKey.includes(word);

  function findKinds(words, add) {
    for (const kind of kinds) {
      if (!words.every((word) => isInKind(word, kind))) continue;
      const fit = words.some((word) => kind.keys.has(word)) ? EXACT : Math.min(PART, fitOf(kind.key, words.at(-1)));
      // Of the names that hold the word, the shortest is the closest.
      const length = kind.key.replace(/^(?:data|ephemeral|get)/, "").length;
      const isInName = words.some((word) => kind.key.includes(word));
      const cost = fit === EXACT ? 0 : isInName ? length : COSTS.looseMatch;
      add("kinds", scoreOf(fit, cost, kind), () => ({ kind }));
    }
  }

  /** After a qualifier, as in `corev1.ContainerArgs`, only the whole name counts. */
  function findTypes(words, add) {
    const [word, stem] = [words.at(-1), stemOf(words.at(-1))];
    const core = stem.replace(/^get/, "");
    const qualifier = words
      .slice(0, -1)
      .join("")
      .replace(/(?:kotlin)?(?:inputs|outputs)?$/, "");
    for (const { moduleKey, spelt, numbers, keys } of types) {
      const isQualified = moduleKey !== "" && qualifier.endsWith(moduleKey);
      keys.forEach((key, number) => {
        if (!key.includes(core)) return;
        const isWhole = key === word || stemOf(key) === stem;
        const fit = isWhole ? (isQualified ? PATH : EXACT) : words.length > 1 ? Infinity : fitOf(key, word);
        if (fit > PART) return;
        const [table, field] = [numbers[number]].flat();
        const step = field === undefined ? ways.get(table) : stepTo(ways.get(table), field * 2);
        // A field that the earlier words lead to comes before a type that has only the last word's name.
        const cost = (isWhole && (isQualified || words.length === 1) ? COSTS.type : COSTS.looseMatch) + (key === word ? 0 : key.length);
        if (step.parent) add("types", scoreOf(fit, cost, step.kind), () => ({ ...step, type: spelt[number] }));
        else if (isWhole) add("kinds", scoreOf(fit, cost, step.kind), () => step);
      });
    }
  }

  /**
   * Walks each kind breadth first, and counts the words that the path has matched so far. A table that many paths
   * share is entered at most `MAX_PATHS` times for each count, which keeps the walk short.
   */
  function findFields(words, add) {
    const last = words.length - 1;
    const fits = words.map((word) => nameKeys.map((keys) => bestFit(keys, word)));
    for (const kind of kinds) {
      let [matched, cost] = [0, 3];
      for (; matched < last && isInKind(words[matched], kind); matched++) cost += kind.keys.has(words[matched]) ? 0 : COSTS.partOfName;
      const queue = [[{ kind, table: kind.table }, matched, cost], ...(matched > 0 ? [[{ kind, table: kind.table }, 0, 5]] : [])];
      const visits = new Map();
      for (const [step, done, costSoFar] of queue) {
        const fields = tables[step.table];
        for (let at = 0; at < fields.length; at += 2) {
          const [fit, below] = [fits[done][fields[at]], fields[at + 1]];
          if (done === last && fit <= PART) add("fields", scoreOf(fit, COSTS.field + costSoFar, kind), () => stepTo(step, at));
          if (below < 0) continue;
          const visit = (count, extra) => {
            const state = below * words.length + count;
            visits.set(state, (visits.get(state) ?? 0) + 1);
            if (visits.get(state) <= MAX_PATHS && !isWithin(step, below)) queue.push([stepTo(step, at), count, costSoFar + extra]);
          };
          if (done < last && fit <= PART) visit(done + 1, fit === EXACT ? 0 : COSTS.partOfName);
          if (done === last || fit !== EXACT) visit(done, 1);
        }
      }
    }
  }

  /** Keeps the best hits of each sort, and one more, which shows that the list is cut. */
  function collector(limits) {
    const found = { kinds: [], types: [], fields: [] };
    function add(sort, score, stepOf) {
      const hits = found[sort];
      if (hits.length > limits[sort] && hits.at(-1).score <= score) return;
      const step = stepOf();
      const [{ kind, type }, path] = [step, pathOf(step)];
      // A chart's two resources have the same values.
      const id = JSON.stringify([kind.isChart && path[0] === "values" ? kind.group : kind.page, path]);
      const same = hits.findIndex((hit) => hit.id === id);
      if (same >= 0 && hits[same].score <= score) return;
      if (same >= 0) hits.splice(same, 1);
      hits.splice(hits.findLastIndex((hit) => hit.score <= score) + 1, 0, { id, score, kind, path, type });
      hits.length = Math.min(hits.length, limits[sort] + 1);
    }
    return { found, add };
  }

  /** Gives the kinds, the types and the fields, each with its best `limits[sort]`. The sort with the best match is first. */
  return function find(query, limits) {
    const { found, add } = collector(limits);
    // Of a compiler's `Input<Container>[]` or `Optional[Sequence[ContainerArgs]]`, the innermost name is meant.
    const [, inner] = /[<[] *(?:[\w.]+, *)?([A-Za-z][\w.]*)[?\s]*(?:\[\])*[>\]|]/.exec(query.slice(0, 1000)) ?? [];
    const text = (inner ?? query.slice(0, 1000)).trim().replace(/\[\d*\*?\](?=\.|$)/g, "");
    const words = text
      .split(/[\s./:]+/)
      .filter(Boolean)
      .map(simple)
      .slice(-30);
    const isEmpty = () => Object.values(found).every(({ length }) => length === 0);
    findPaths(text, add);
    // The words may be those of one name, as in `hourly rate` or `kubernetes.io/os`.
    for (let joined = 1; joined <= Math.min(words.length, 4) && (joined === 1 || isEmpty()); joined++)
      for (const search of [findKinds, findTypes, findFields]) search([...words.slice(0, -joined), words.slice(-joined).join("")], add);
    // A module has a member `queueArnOutput` for its output `queue_arn`.
    if (isEmpty() && /.output$/.test(words.at(-1))) findFields([...words.slice(0, -1), "outputs", words.at(-1).slice(0, -6)], add);
    // A word that is in no name, as `memory` in `deployment memory limit`, may be a key of the user's.
    const isKnown = (word) => nameKeys.some((keys) => bestFit(keys, word) <= START) || kinds.some((kind) => isInKind(word, kind));
    const known = isEmpty() ? words.filter(isKnown) : words;
    if (known.length > 0 && known.length < words.length) findFields(known, add);
    const ignored = words.filter((word) => !known.includes(word));
    return Object.entries(found)
      .filter(([, hits]) => hits.length > 0)
      .sort(([, [a]], [, [b]]) => a.score - b.score)
      .map(([sort, hits]) => ({ sort, ignored, hits: hits.slice(0, limits[sort]), isCut: hits.length > limits[sort] }));
  };
};
