// Changes to a project's symbols. A symbol is a list of faces, each with a kind and a value.

// These were chosen for the symbols that are being replaced.
const ABOUT_SYMBOLS = ["per_card", "cards", "faces", "fill", "pictures"];

export function forgetCardNumbers(options) {
  delete options.reroll;
  delete options.only;
}

/** `source` has a `set`, or `symbols` and their `name`. */
export function replaceSymbols(project, source, options = {}) {
  for (const name of ABOUT_SYMBOLS) delete project.options[name];
  forgetCardNumbers(project.options);
  delete project.named_in;
  Object.assign(project, { set: "default", symbols: null, name: "" }, source);
  Object.assign(project.options, options);
}

/** Makes a built-in set the project's own, so that it can be edited. `offer` is the preview's. */
export function ownSymbols(project, offer) {
  if (!project.symbols) {
    project.symbols = structuredClone([...offer.symbols, ...offer.added]);
    project.name = offer.title;
    if (offer.faces === "first") project.options.faces ??= "first";
  }
  return project.symbols;
}

/** Pictures that the project has already are not added again. */
export function addSymbols(project, offer, symbols) {
  const own = ownSymbols(project, offer);
  const known = new Set(picturesOf(own).map(({ id }) => id));
  const fresh = symbols.filter((faces) => !faces.some(({ id }) => known.has(id)));
  if (fresh.length) forgetCardNumbers(project.options);
  own.push(...fresh);
}

export const picturesOf = (symbols) => (symbols ?? []).flat().filter(({ kind }) => kind === "picture");

export const wordOf = (faces) => faces.find(({ kind }) => kind === "text")?.value;

export const nameOf = (faces) => faces[0].name ?? wordOf(faces) ?? faces[0].value;
