/** Which language an element speaks. */

/** The languages in `web/messages`. */
const LANGUAGES = ["en", "es", "zh"];

/** @param {Element} element */
export function languageOf(element) {
  const wanted = element.closest("[lang]")?.getAttribute("lang")?.toLowerCase().split("-")[0];
  return LANGUAGES.find((language) => language === wanted) ?? "en";
}
