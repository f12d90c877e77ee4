// Which keys stand together in the form, and which come first. A key that no group names lands in the last, so none is out of reach.

/**
 * @typedef {object} Group
 * @property {string} title
 * @property {string} usual keys that are shown at once
 * @property {string} [more] keys that are folded away; "style.*" is all the rest of them
 * @property {boolean} [open]
 */

const LOOK = { title: "Look", usual: "style.theme style.symbols style.color page.ink", more: "style.*" };
const PUZZLE_RULES = "distinct seed avoid";
const THE_REST = { title: "Editions and wording", usual: "editions text", more: "*" };

/** @type {Record<string, Group[]>} */
const GROUPS = {
  book: [
    { title: "Title", open: true, usual: "title subtitle author", more: "volume isbn language logo copyright introduction" },
    { title: "Puzzles", usual: "sections", more: PUZZLE_RULES },
    LOOK,
    { title: "Cover", usual: "cover cover.design cover.color cover.accent cover.blurb", more: "cover.*" },
    { title: "Paper and printer", usual: "page.size page.printer", more: "page.* pdf dpi" },
    { title: "Front and back pages", usual: "front back pages", more: "answers.*" },
    THE_REST,
  ],
  worksheet: [
    { title: "Class", open: true, usual: "title pupils versions sets set", more: "subtitle class author language logo" },
    { title: "Puzzles", usual: "sections groups", more: `same ${PUZZLE_RULES}` },
    LOOK,
    { title: "Paper", usual: "page.size per-sheet", more: "page.* pdf dpi" },
    { ...THE_REST, title: "Wording" },
  ],
  newspaper: [
    { title: "Panel", open: true, usual: "title width height show", more: "author language logo link" },
    { title: "Dates", usual: "from to skip first-number" },
    { title: "Puzzles", usual: "week", more: PUZZLE_RULES },
    LOOK,
    { title: "Files for the paper", usual: "formats files filename", more: "page.* pdf dpi" },
    THE_REST,
  ],
};

/**
 * @param {Project} project
 * @param {Path} path of an edition, or empty for the spec itself
 * @returns {{group: Group, usual: Place[], more: Place[]}[]} those that have keys
 */
function grouped(project, path) {
  const inherits = path.length > 0;
  const key = { name: "", label: "", help: "", type: { shape: "mapping", keys: inherits ? catalogue.editionKeys : catalogue.keys } };
  const spread = ["page", "style", "cover", "answers"];
  const left = new Set(placesIn({ project, key, path, trail: "", inherits }).flatMap((place) =>
    (spread.includes(place.trail) ? [...(place.trail === "cover" ? [place] : []), ...placesIn(place)] : [place])));
  /** @type {(names: string) => Place[]} */
  const take = (names) => names.split(" ").flatMap((name) => {
    const taken = [...left].filter(({ trail }) => (name.endsWith("*") ? trail.startsWith(name.slice(0, -1)) : trail === name));
    taken.forEach((place) => left.delete(place));
    return taken;
  });
  const groups = GROUPS[project.kind()];
  const usual = groups.map((group) => take(group.usual));
  return groups.map((group, i) => ({ group, usual: usual[i], more: take(group.more ?? "") }))
    .filter((each) => each.usual.length + each.more.length > 0);
}

/** A field is hidden while this other key is in use, since typing in it would take that one away. */
const GIVES_WAY = new Map([["versions", "pupils"], ["set", "sets"]]);

/**
 * @param {Place} place
 * @returns {Widget}
 */
function groupField(place) {
  const { project, path, trail, key } = place;
  const rival = GIVES_WAY.get(trail);
  if (rival) return shownIf(() => !project.at([rival]) || project.at(path) !== undefined, field(place));
  if (trail === "sets") return field({ ...place, key: { ...key, label: "Number of weeks", help: "Each week has its own puzzles." } });
  return trail === "cover" ? coverField(place) : field(place);
}

/**
 * @param {Place} place
 * @returns {Widget}
 */
function coverField(place) {
  const { project, path, inherits } = place;
  const cover = () => [path, ...(inherits ? [["cover"]] : [])].map((each) => project.at(each)).find((value) => value !== undefined);
  const control = rememberingCheckbox(place, () => cover() !== undefined && asFlag(cover()) !== false, { on: true, off: false });
  return field({ ...place, key: { ...place.key, label: "The book has a cover" } }, { control, brief: true });
}

/**
 * @param {Project} project
 * @param {Path} path
 * @returns {Widget[]}
 */
function editionGroups(project, path) {
  return grouped(project, path).map(({ group, usual, more }) => fold(group.title, [...usual, ...more].map(groupField)));
}

/**
 * @param {string} title
 * @param {(Widget | Child)[]} parts
 * @param {boolean} [open]
 * @returns {Widget}
 */
function groupBox(title, parts, open) {
  const node = make("details", { class: "group", open: open && "" }, make("summary", {}, make("h2", {}, title)));
  return holding(node, holding(make("div", { class: "stack" }), ...parts));
}

/**
 * @param {Project} project
 * @returns {Widget[]}
 */
function specGroups(project) {
  return grouped(project, []).map(({ group, usual, more }) => groupBox(group.title, [
    ...usual.map(groupField), more.length > 0 && fold("More", more.map(groupField), `More about: ${group.title}`),
  ], group.open));
}

/**
 * @param {Project} project
 * @param {string} name
 */
async function deleteFile(project, name) {
  const option = { label: "Delete it from the project", about: "Undo does not bring it back.", grave: true };
  if (await ask(`Delete ${name}?`, [], [option])) project.setFile(name, null);
}

/**
 * @param {Project} project
 * @returns {Widget}
 */
function filesGroup(project) {
  const outline = () => [...project.files].map(([name, { length }]) =>
    ({ name, length, used: namesFile([project.tree, project.setAside], name) }));
  const rows = rebuilding(outline, () => outline().map(({ name, length, used }) => make("div", { class: "row" },
    make("span", { class: "file" }, name), make("span", { class: "help" }, used ? `${Math.ceil(length / 1000)} kB` : "not used"),
    !used && iconButton("✕", `Delete ${name} from the project`, () => deleteFile(project, name)))));
  return groupBox("Your files", [
    make("p", { class: "help" }, "Drop a class list, picture, font or puzzle file anywhere on this page. It stays on this computer."),
    rows, make("div", {}, button("Add a file…", () => chooseFile("", (file) => takeFile(project, file)), { id: "add-file" })),
  ]);
}
