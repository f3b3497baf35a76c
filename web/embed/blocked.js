/** Why a browser may refuse to load Planscope at all. `start.js` needs these, and no other notice. */

/** @type {Record<string, { fromFile: string, otherOrigin: (folder: string) => string }>} */
export const BLOCKED = {
  en: {
    fromFile: "This cannot run, because the page was opened as a file, and browsers do not let such a page load its other files. Start a web server in the site’s top folder, for example with “python3 -m http.server 8080”, and open http://localhost:8080/ instead.",
    otherOrigin: (folder) => `Planscope could not be loaded from ${folder}. That server must send the header “Access-Control-Allow-Origin: *” with every file in the folder. Or copy the folder to this site, and change the script’s address.`,
  },
  es: {
    fromFile: "Esto no puede funcionar porque la página se abrió como archivo, y los navegadores no dejan que una página así cargue sus otros archivos. Inicia un servidor web en la carpeta principal del sitio, por ejemplo con «python3 -m http.server 8080», y abre http://localhost:8080/.",
    otherOrigin: (folder) => `No se pudo cargar Planscope desde ${folder}. Ese servidor debe enviar la cabecera «Access-Control-Allow-Origin: *» con cada archivo de la carpeta. También puedes copiar la carpeta a este sitio y cambiar la dirección del script.`,
  },
  zh: {
    fromFile: "无法运行：这个页面是作为文件打开的，浏览器不允许这样的页面加载它的其他文件。请在站点的顶层文件夹启动一个网页服务器，例如运行“python3 -m http.server 8080”，然后打开 http://localhost:8080/。",
    otherOrigin: (folder) => `无法从 ${folder} 加载 Planscope。那台服务器必须为该文件夹中的每个文件发送响应头“Access-Control-Allow-Origin: *”。也可以把该文件夹复制到本站，并修改脚本的地址。`,
  },
};
