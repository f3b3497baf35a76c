/** The notices for when Planscope cannot run at all. They are apart from `notices.js`, as `start.js` needs only these. */

/**
 * @typedef {object} Reasons
 * @property {string} fromFile
 * @property {(folder: string) => string} otherOrigin
 * @property {(oldest: Record<string, string>) => string} oldBrowser
 * @property {string} noWasm
 * @property {string} outdated
 */

/** @type {Record<string, Reasons>} */
export const BLOCKED = {
  en: {
    fromFile: "This cannot run, because the page was opened as a file, and browsers do not let such a page load its other files. Start a web server in the site’s top folder, for example with “python3 -m http.server 8080”, and open http://localhost:8080/ instead.",
    otherOrigin: (folder) => `Planscope could not be loaded from ${folder}. That server must send the header “Access-Control-Allow-Origin: *” with every file in the folder. Or copy the folder to this site, and change the script’s address.`,
    oldBrowser: ({ chrome, firefox, safari }) => `This cannot run, because the browser is too old. The interactive parts need Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} or a later version.`,
    noWasm: "This cannot run, because WebAssembly is switched off in this browser, as it is in Lockdown Mode. For the interactive parts, allow WebAssembly on this site.",
    outdated: "This site has been updated since your browser fetched it. Reload the page to go on.",
  },
  es: {
    fromFile: "Esto no puede funcionar porque la página se abrió como archivo, y los navegadores no dejan que una página así cargue sus otros archivos. Inicia un servidor web en la carpeta principal del sitio, por ejemplo con «python3 -m http.server 8080», y abre http://localhost:8080/.",
    otherOrigin: (folder) => `No se pudo cargar Planscope desde ${folder}. Ese servidor debe enviar la cabecera «Access-Control-Allow-Origin: *» con cada archivo de la carpeta. También puedes copiar la carpeta a este sitio y cambiar la dirección del script.`,
    oldBrowser: ({ chrome, firefox, safari }) => `Esto no puede funcionar porque el navegador es demasiado antiguo. Las partes interactivas necesitan Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} o una versión posterior.`,
    noWasm: "Esto no puede funcionar porque WebAssembly está desactivado en este navegador, como ocurre en el modo de aislamiento. Para usar las partes interactivas, permite WebAssembly en este sitio.",
    outdated: "Este sitio se ha actualizado desde que tu navegador lo descargó. Recarga la página para continuar.",
  },
  zh: {
    fromFile: "无法运行：这个页面是作为文件打开的，浏览器不允许这样的页面加载它的其他文件。请在站点的顶层文件夹启动一个网页服务器，例如运行“python3 -m http.server 8080”，然后打开 http://localhost:8080/。",
    otherOrigin: (folder) => `无法从 ${folder} 加载 Planscope。那台服务器必须为该文件夹中的每个文件发送响应头“Access-Control-Allow-Origin: *”。也可以把该文件夹复制到本站，并修改脚本的地址。`,
    oldBrowser: ({ chrome, firefox, safari }) => `无法运行：浏览器版本太旧。交互部分需要 Safari ${safari}、Chrome ${chrome}、Firefox ${firefox} 或更新的版本。`,
    noWasm: "无法运行：这个浏览器关闭了 WebAssembly，例如处于锁定模式时。要使用交互部分，请允许本站使用 WebAssembly。",
    outdated: "浏览器获取本站之后，本站已经更新。请重新加载页面以继续。",
  },
};
