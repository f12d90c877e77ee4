// What only some kinds of project need: changing the kind, large print, a class's groups, a term's weeks and a newspaper's months.

/**
 * @param {Key[] | undefined} keys
 * @param {Value} tree
 * @param {Path} path
 * @param {string} kind
 * @returns {Path[]} the keys at and below the path that the kind does not take
 */
function strayKeys(keys, tree, path, kind) {
  return namesIn(valueAt(tree, path)).flatMap((name) => {
    const [own, key] = [[...path, name], keysFor(keys, kind).find((each) => each.name === name)];
    if (!key) return keys?.some((each) => each.name === name) ? [own] : [];
    if (key.type.shape === "mapping") return strayKeys(key.type.keys, tree, own, kind);
    const inner = key.type.shape === "editions" ? catalogue.editionKeys : (key.type.keys ?? key.type.item?.keys);
    return inner ? Object.keys(Object(valueAt(tree, own))).flatMap((step) => strayKeys(inner, tree, [...own, step], kind)) : [];
  });
}

/**
 * @param {number} year
 * @param {number} month from 1; it may run over, as may the day
 * @param {number} day
 * @returns {string}
 */
function isoDate(year, month, day) {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @returns {{from: string, to: string} | undefined} from the day after it to the end of the next month
 */
function monthAfter(date) {
  if (!/^\d{4}-\d\d?-\d\d?$/.test(date)) return undefined;
  const [year, month, day] = date.split("-").map(Number);
  return { from: isoDate(year, month, day + 1), to: isoDate(year, month + 2, 0) };
}

/**
 * @param {object | undefined} values
 * @returns {Change[]}
 */
function settingAll(values) {
  return Object.entries(values ?? {}).map(([name, value]) => ({ op: "set", path: [name], value }));
}

/**
 * @param {Place} place
 * @returns {Widget} another kind loses the keys that it does not take, and gets those that it cannot do without
 */
function kindControl(place) {
  const { project, path } = place;
  return wordControl(place, (kind) => {
    const today = new Date();
    const dates = monthAfter(isoDate(today.getFullYear(), today.getMonth() + 2, 0));
    const needed = settingAll(kind === "newspaper" ? dates : { sections: [{ size: 8, level: "easy" }] });
    return [
      ...changesTo(path, kind), ...strayKeys(catalogue.keys, project.tree, [], kind).flatMap((stray) => changesTo(stray, undefined)),
      ...needed.filter((change) => !project.at(change.path)),
    ];
  });
}

/**
 * @param {Project} project a book, which gets an edition without its ISBN, since shops take that for another book
 * @returns {Promise<unknown>}
 */
function addLargePrint(project) {
  /** @type {(...path: string[]) => boolean} */
  const has = (...path) => project.at(path) !== undefined && asFlag(project.at(path)) !== false;
  const cover = { design: "clear", ...(has("cover", "barcode") && { barcode: false }), ...(has("cover", "price") && { price: null }) };
  const inInches = /in$|letter|legal/.test(asWord(project.at(["page", "size"])));
  return project.edit(changesTo(["editions", freeName("large-print", namesIn(project.at(["editions"])))], {
    style: { theme: "clear" }, page: { size: inInches ? "letter" : "a4" },
    ...(has("cover") && { cover }), ...(has("isbn") && { isbn: null }),
  }));
}

/**
 * @param {Project} project
 * @returns {object} a group with a copy of the sheet's sections, or else of the last group's
 */
function freshGroup(project) {
  const last = namesIn(project.at(["groups"])).at(-1) ?? "";
  return { sections: project.at(["sections"]) ?? project.at(["groups", last, "sections"]) ?? [{ size: 6, level: "easy" }] };
}

/**
 * @param {Project} project
 * @returns {Widget} an offer to make the groups that the class list has and the spec lacks
 */
function groupsOffer(project) {
  const known = () => namesIn(project.at(["groups"]));
  const lacking = () => project.found.groups.filter((name) => !known().some((each) => each.toLowerCase() === name.toLowerCase()));
  const makeAll = async () => {
    const names = lacking();
    const unused = known().every((name) => project.at(["groups", name, "sections"]));
    await project.edit([
      ...names.flatMap((name) => changesTo(["groups", name], freshGroup(project))), ...(unused ? changesTo(["sections"], undefined) : []),
    ]);
    project.pointAt(["groups", names[0]]);
  };
  return rebuilding(lacking, () => (lacking().length === 0 ? [] : [
    make("p", { class: "help" }, `The list has groups that can each get their own puzzles: ${lacking().join(", ")}.`),
    make("div", {}, button("Make the list’s groups", makeAll, { id: "make-groups" })),
  ]));
}

/**
 * @param {Place} place
 * @returns {Widget} a number of weeks, or the names of the sets
 */
function setsControl(place) {
  const isNamed = () => Array.isArray(place.project.at(place.path));
  const [number, names] = [textControl(place), linesControl({ ...place, key: { ...place.key, type: { shape: "list" } } })];
  Object.assign(number.node, { placeholder: "just one", inputMode: "numeric" });
  Object.assign(names.node, { placeholder: "one on each line", ariaLabel: "The names of the sets" });
  const folded = fold("Or give each a name", [names]);
  const sync = () => {
    folded.sync();
    if (isNamed()) folded.node.setAttribute("open", "");
  };
  return holding(make("div"), shownIf(() => !isNamed(), number), { node: folded.node, sync });
}
