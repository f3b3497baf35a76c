/** The loader's own messages. They are not in `web/messages`, as they are needed when no file can be fetched. */

import { BLOCKED } from "./blocked.js";

/**
 * @typedef {object} Notices
 * @property {string} retry
 * @property {string} reload
 * @property {string} fromFile
 * @property {string} outdated
 * @property {string} noChallenge
 * @property {(file: string) => string} notADomain
 * @property {string} inlineQuiz What to call a quiz that has no file.
 * @property {(file: string) => string} unreachable
 * @property {(file: string, status: number) => string} refused
 * @property {(file: string) => string} webPage
 * @property {(file: string, megabytes: number) => string} tooLarge
 * @property {(name: string, value: string, allowed: string) => string} wrongValue
 * @property {(element: string, name: string, known: string) => string} unknownAttribute
 * @property {(reason: string) => string} cannotStart
 * @property {(report: string) => string} panic
 */

/** @type {Record<string, Notices>} */
const NOTICES = {
  en: {
    retry: "Retry",
    reload: "Reload the page",
    fromFile: BLOCKED.en.fromFile,
    outdated: BLOCKED.en.outdated,
    noChallenge: "This element needs a src attribute, or a challenge of its own in a child script.",
    notADomain: (file) => `${file} is not a domain. If it is a scenario, name it in the scenario attribute instead of src.`,
    inlineQuiz: "The quiz",
    unreachable: (file) => `The file ${file} could not be loaded.`,
    refused: (file, status) => `The file ${file} could not be loaded (${status}).`,
    webPage: (file) => `The file ${file} could not be loaded: the server sent a web page instead.`,
    tooLarge: (file, megabytes) => `The file ${file} is larger than the limit of ${megabytes} MB.`,
    wrongValue: (name, value, allowed) => `${name} cannot be “${value}”. It can be: ${allowed}.`,
    unknownAttribute: (element, name, known) => `<${element}> has no attribute “${name}”. It has: ${known}.`,
    cannotStart: (reason) => `Planscope could not start: ${reason}`,
    panic: (report) => `Planscope met a fault of its own here, and stopped.\n${report}`,
  },
  es: {
    retry: "Reintentar",
    reload: "Recargar la página",
    fromFile: BLOCKED.es.fromFile,
    outdated: BLOCKED.es.outdated,
    noChallenge: "Este elemento necesita un atributo src, o un reto propio en un script hijo.",
    notADomain: (file) => `${file} no es un dominio. Si es un escenario, indícalo en el atributo scenario y no en src.`,
    inlineQuiz: "El cuestionario",
    unreachable: (file) => `No se pudo cargar el archivo ${file}.`,
    refused: (file, status) => `No se pudo cargar el archivo ${file} (${status}).`,
    webPage: (file) => `No se pudo cargar el archivo ${file}: el servidor envió una página web en su lugar.`,
    tooLarge: (file, megabytes) => `El archivo ${file} supera el límite de ${megabytes} MB.`,
    wrongValue: (name, value, allowed) => `${name} no puede ser «${value}». Puede ser: ${allowed}.`,
    unknownAttribute: (element, name, known) => `<${element}> no tiene el atributo «${name}». Tiene: ${known}.`,
    cannotStart: (reason) => `Planscope no pudo iniciarse: ${reason}`,
    panic: (report) => `Planscope tuvo aquí un fallo interno y se detuvo.\n${report}`,
  },
  zh: {
    retry: "重试",
    reload: "重新加载页面",
    fromFile: BLOCKED.zh.fromFile,
    outdated: BLOCKED.zh.outdated,
    noChallenge: "这个元素需要 src 属性，或者在子 script 中写出自己的挑战。",
    notADomain: (file) => `${file} 不是领域文件。如果它是场景，请写在 scenario 属性里，而不是 src。`,
    inlineQuiz: "测验",
    unreachable: (file) => `无法加载文件 ${file}。`,
    refused: (file, status) => `无法加载文件 ${file}（${status}）。`,
    webPage: (file) => `无法加载文件 ${file}：服务器返回的是一个网页。`,
    tooLarge: (file, megabytes) => `文件 ${file} 超过了 ${megabytes} MB 的上限。`,
    wrongValue: (name, value, allowed) => `${name} 不能是“${value}”。可用的值：${allowed}。`,
    unknownAttribute: (element, name, known) => `<${element}> 没有“${name}”属性。可用的属性：${known}。`,
    cannotStart: (reason) => `Planscope 无法启动：${reason}`,
    panic: (report) => `Planscope 在这里遇到内部错误，已停止运行。\n${report}`,
  },
};

/** @param {string} language */
export function noticesIn(language) {
  return NOTICES[language] ?? NOTICES.en;
}

/** An error that is put into words only when it is shown, as one failed download may affect elements in different languages. */
export class ExplainedError extends Error {
  /** @param {(notices: Notices) => string} explain */
  constructor(explain) {
    super(explain(NOTICES.en));
    this.explain = explain;
  }
}
