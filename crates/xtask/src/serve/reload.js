/** `cargo xtask serve` adds this to each page. It reloads the page when the site has a newer version. */

const own = new URL(import.meta.url).searchParams.get("version");
let versions;

// A browser allows a server only six connections, so frames and hidden tabs must not each hold one.
function listenWhileVisible() {
  versions?.close();
  if (document.hidden || window.top !== window) return;
  versions = new EventSource(new URL("versions", import.meta.url));
  versions.onmessage = ({ data }) => {
    if (data === own) return;
    versions.close();
    location.reload();
  };
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
