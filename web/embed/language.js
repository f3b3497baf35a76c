/** Chooses an element's language, from the nearest `lang` attribute. */

/** The languages in `web/messages`. */
const LANGUAGES = ["en", "es", "zh"];

/** @param {Element} element */
export function languageOf(element) {
  const wanted = element.closest("[lang]")?.getAttribute("lang")?.toLowerCase().split("-")[0];
  return LANGUAGES.find((language) => language === wanted) ?? "en";
}
