// Gives each key its control, its label and its help. Any key gets one by its shape, and a few get a better one by name.

/** Texts that may be longer than this get several lines. */
const LONGEST_LINE = 500;

/** @type {Record<string, (place: Place) => Widget>} by the key's last name or two */
const SPECIAL_CONTROLS = {
  "style.theme": pictureControl, "cover.design": pictureControl, "style.symbols": symbolsControl,
  color: colorControl, accent: colorControl, seed: seedControl, sets: setsControl,
  kind: (place) => wordControl(place, (kind) => changeKind(place.project, kind)),
  count: (place) => textControl({ ...place, key: { ...place.key, otherwise: String(usualCount(place.project)) } }),
  signs: (place) => switchedControl(place, false, "any number"),
  badge: (place) => switchedControl(place, true, "the volume, or your own words"),
  "page.size": (place) => menuOrText(place, paperSizes(place.key.type), "as in 5x8in"),
  size: (place) => menuOrText(place, [4, 6, 8, 10, 12, 14, 16, 20].map((side) => [String(side), `${side} × ${side}`]), "as in 10x14"),
  groups: (place) => namedControl(place, "group", () => freshGroup(place.project)),
  pages: (place) => namedControl(place, "page", () => OWN_PAGE),
  editions: (place) => namedControl(place, "edition", () => ({})),
};

/** @type {Record<string, (place: Place) => Widget>} */
const CONTROLS = {
  text: (place) => textControl(place, { rows: (place.key.type.most ?? 0) > LONGEST_LINE ? 4 : undefined }),
  length: lengthControl, flag: flagControl, word: wordControl, date: dateControl, path: fileControl,
  list: listControl, mapping: mappingControl, week: weekControl, wording: wordingControl,
  named: (place) => namedControl(place, "name", () => ({})),
};

/**
 * @param {Type} type
 * @returns {[string, string][]} each name with its label
 */
function paperSizes(type) {
  return (type.examples ?? []).map((name) => [name, capitalised(labelOf(type, name))]);
}

/**
 * @param {Place} place
 * @returns {Widget}
 */
function listControl(place) {
  const { item, or } = place.key.type;
  if (item?.shape === "mapping") return sectionsControl(place);
  if (item?.shape === "path") return filesControl(place);
  if (item?.shape === "word") return item.open ? pagesControl(place) : choicesControl(place);
  const lines = linesControl(place);
  if (!lines.node.getAttribute("placeholder")) lines.node.setAttribute("placeholder", "one on each line");
  if (!or?.includes("path")) return lines;
  const hasNoFile = () => !asText(place.project.at(place.path));
  const list = fileControl(place, "Or choose a class list…");
  return holding(make("div", { class: "stack" }), shownIf(hasNoFile, lines), list, place.trail === "pupils" && groupsOffer(place.project));
}

/**
 * @param {Place} place
 * @returns {Widget} the keys inside, and the one value that may stand for them
 */
function mappingControl(place) {
  const { project, path, key } = place;
  const inner = placesIn(place).map((each) => field(each));
  if (key.type.or?.includes("length")) return holding(make("div"), lengthControl(place), fold("Each side", inner));
  const isFile = () => Boolean(key.type.or?.includes("path") && asText(project.at(path)));
  return holding(make("div", { class: "stack" }), rebuilding(isFile, () => [isFile() && fileControl(place)]), ...inner);
}

/**
 * @param {Place} place
 * @returns {Place[]} those of the keys inside it
 */
function placesIn(place) {
  const { project, key, path, trail } = place;
  return keysFor(key.type.keys, project.kind()).map((inner) =>
    ({ ...place, key: inner, path: [...path, inner.name], trail: trail ? `${trail}.${inner.name}` : inner.name }));
}

/**
 * @param {string} title
 * @param {Widget[]} widgets
 * @param {string} [spoken]
 * @returns {Widget}
 */
function fold(title, widgets, spoken) {
  const summary = make("summary", { "aria-label": spoken }, title);
  return holding(make("details", { class: "fold" }, summary), holding(make("div", { class: "stack" }), ...widgets));
}

/**
 * @param {Place} place
 * @param {{brief?: boolean, control?: Widget}} [options] brief keeps the help for screen readers and the pointer
 * @returns {Widget}
 */
function field(place, { brief = false, control = controlFor(place) } = {}) {
  const { key, path } = place;
  const [id, helpId, notesId] = [freshId(), freshId(), freshId()];
  const isTick = control.node.matches("[type=checkbox], :has(> [type=checkbox])");
  // Where the control is or starts with one box or menu, the label is that one's. Otherwise it names a group.
  const first = [control.node, control.node.firstElementChild].find((each) => each?.matches("input, select, textarea"));
  first?.setAttribute("id", id);
  first?.setAttribute("aria-describedby", `${helpId} ${notesId}`);
  const node = make("div", {
    class: `field key-${key.name}${isTick ? " ticked" : ""}`, "data-path": JSON.stringify(path.map(String)),
    title: brief && key.help, role: !first && "group", "aria-labelledby": !first && id,
  });
  return holding(node, first ? make("label", { for: id }, key.label) : make("span", { id, class: "label" }, key.label), control,
    make("p", { id: helpId, class: "help", hidden: brief && "" }, key.help), make("div", { id: notesId, class: "notes" }));
}

/**
 * @param {Place} place
 * @returns {Widget}
 */
function controlFor(place) {
  const { trail, key } = place;
  const name = [trail.split(".").slice(-2).join("."), key.name].find((each) => Object.hasOwn(SPECIAL_CONTROLS, each));
  return (name && !trail.startsWith("text.") ? SPECIAL_CONTROLS[name] : (CONTROLS[key.type.shape] ?? textControl))(place);
}
