// Changes to a project's symbols. A symbol is a list of faces, each with a kind and a value.

// These were chosen for the symbols that are being replaced.
const ABOUT_SYMBOLS = ["per_card", "cards", "faces", "fill", "pictures", "all"];
// With any of these, the symbols no longer set the deck's size.
export const SIZING = ["per_card", "cards", "fill"];
const hasAll = Boolean(document.querySelector("[name=all]"));

export function forgetCardNumbers(options) {
  delete options.reroll;
  delete options.only;
  delete options.placed;
}

/** `source` has a `set`, or `symbols` and their `name`. */
export function replaceSymbols(project, source, options = {}) {
  for (const name of ABOUT_SYMBOLS) delete project.options[name];
  forgetCardNumbers(project.options);
  delete project.named_in;
  delete project.edition;
  delete project.files.keep;
  Object.assign(project, { set: "default", symbols: null, name: "" }, source);
  Object.assign(project.options, options);
  if (project.symbols && hasAll) project.options.all = true;
}

/** The hint for a change that replaces the symbols: the user's own stay saved as they are. */
export const keepingOld = (project) => (project.value.symbols ? { stored: {} } : undefined);

/** Makes a built-in set the project's own, so that it can be edited. `offer` is the preview's. */
export function ownSymbols(project, offer) {
  if (!project.symbols) {
    project.symbols = structuredClone([...offer.symbols, ...offer.added]);
    project.name = offer.title;
    if (offer.faces === "first") project.options.faces ??= "first";
    // A set has spare symbols, which would join the deck.
    if (hasAll && !SIZING.some((name) => name in project.options) && offer.used.length === project.symbols.length) project.options.all = true;
  }
  return project.symbols;
}

/** Gives the names of those that the project has already, which are not added again. */
export function addSymbols(project, offer, symbols) {
  const own = ownSymbols(project, offer);
  const keyOf = (faces) => faces.find(({ id }) => id)?.id ?? JSON.stringify(faces.map(({ value }) => value));
  const known = new Set(own.map(keyOf));
  const copies = [];
  for (const faces of symbols) {
    if (known.has(keyOf(faces))) copies.push(nameOf(faces));
    else own.push(faces);
    known.add(keyOf(faces));
  }
  if (copies.length < symbols.length && !project.files.keep) forgetCardNumbers(project.options);
  return copies;
}

export const picturesOf = (symbols) => (symbols ?? []).flat().filter(({ kind }) => kind === "picture");

export const wordOf = (faces) => faces.find(({ kind }) => kind === "text")?.value;

export const nameOf = (faces) => faces[0].name ?? wordOf(faces) ?? faces[0].value;
