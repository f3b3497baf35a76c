//! Answers a browser's requests as a plain file server would.

use std::{io::Cursor, path::Path, thread};

use anyhow::Result;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Response, Server};

use super::reload::{self, OpenPages};

/// Gives the file at a path from the top of the site, if there is one.
pub type Files<'a> = dyn Fn(&str) -> Result<Option<Vec<u8>>> + Sync + 'a;
type Reply = Response<Cursor<Vec<u8>>>;

pub fn answer_requests(server: &Server, files: &Files, open_pages: &OpenPages) {
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            if request.url().strip_prefix('/') == Some(reload::EVENTS_PATH) {
                open_pages.add(request.into_writer());
                continue;
            }
            scope.spawn(move || {
                let reply = reply_to(request.url(), files, open_pages)
                    // So that the Embed menu's snippet works in a page from anywhere else.
                    .with_header(header("Access-Control-Allow-Origin", "*"))
                    .with_header(header("Cache-Control", "no-cache"))
                    // Never send a file in chunks, which would omit its `Content-Length`.
                    .with_chunked_threshold(usize::MAX);
                // A failure is ignored, as the browser may have closed the connection.
                _ = request.respond(reply);
            });
        }
    });
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("it is ASCII, as an address is")
}

fn reply_to(address: &str, files: &Files, open_pages: &OpenPages) -> Reply {
    let (raw_path, query) = address.split_at(address.find('?').unwrap_or(address.len()));
    let script_tag = open_pages.script_tag();
    // A notice has the reload script too, so that it goes away once the mistake is mended.
    let notice = |status: u16, text: &str| {
        let text = html_escape::encode_text(text);
        let html = format!("<!doctype html><title>Planscope</title><pre>{text}</pre>{script_tag}");
        file_reply("notice.html", html.into()).with_status_code(status)
    };
    let Some(mut path) = path_inside_site(raw_path) else { return notice(404, "Not found") };
    if path == reload::SCRIPT_PATH {
        return file_reply(&path, reload::SCRIPT.into());
    }
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    match files(&path) {
        Ok(Some(page)) if path.ends_with("index.html") => {
            let end = format!("{script_tag}</head>");
            file_reply(&path, String::from_utf8_lossy(&page).replacen("</head>", &end, 1).into())
        }
        Ok(Some(file)) => file_reply(&path, file),
        Ok(None) if Path::new(&path).extension().is_none() => {
            notice(307, "Moved").with_header(header("Location", &format!("{raw_path}/{query}")))
        }
        Ok(None) => notice(404, "Not found"),
        Err(error) => {
            eprintln!("Cannot write {path}:\n{error:#}");
            notice(500, &format!("{error:#}"))
        }
    }
}

/// Decodes a request's path. Returns `None` if it could lead out of the site, on any system.
fn path_inside_site(raw_path: &str) -> Option<String> {
    let path = percent_decode_str(raw_path.strip_prefix('/')?).decode_utf8().ok()?;
    let leaves = path.starts_with('/')
        || path.contains(['\\', ':', '\0'])
        || path.split('/').any(|part| part.starts_with('.'));
    (!leaves).then(|| path.into_owned())
}

fn file_reply(path: &str, contents: Vec<u8>) -> Reply {
    let kind = mime_guess::from_path(path).first_or_text_plain();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    Response::from_data(contents).with_header(header("Content-Type", &format!("{kind}{charset}")))
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader, Read, Write},
        net::{SocketAddr, TcpStream},
        sync::Arc,
    };

    use super::*;

    fn start() -> (SocketAddr, Arc<OpenPages>) {
        let server = Server::http("127.0.0.1:0").unwrap();
        let (address, pages) = (server.server_addr().to_ip().unwrap(), Arc::<OpenPages>::default());
        let files = |path: &str| match path {
            "en/index.html" => Ok(Some("<head></head>".into())),
            "en/broken/index.html" => anyhow::bail!("<b> does not close"),
            _ if path.contains("secret") || path == "embed/a_bg.wasm" => Ok(Some("bytes".into())),
            _ => Ok(None),
        };
        let own = Arc::clone(&pages);
        thread::spawn(move || answer_requests(&server, &files, &own));
        (address, pages)
    }

    fn ask(server: SocketAddr, path: &str) -> TcpStream {
        let mut stream = TcpStream::connect(server).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
        stream
    }

    fn check(server: SocketAddr, path: &str, expected: &[&str]) {
        let mut reply = String::new();
        ask(server, path).read_to_string(&mut reply).unwrap();
        assert!(expected.iter().all(|part| reply.contains(part)), "{path}: {reply}");
    }

    #[test]
    fn it_serves_files_and_pages_and_shows_mistakes() {
        let (server, _) = start();
        check(server, "/embed/a_bg.wasm?v=1", &["200 OK", "application/wasm", "Allow-Origin: *"]);
        check(server, "/en/", &["text/html; charset=utf-8", "reload.js", "</script></head>"]);
        check(server, "/_serve/reload.js?version=1", &["javascript", "EventSource"]);
        check(server, "/en?step=2", &["307", "Location: /en/?step=2"]);
        check(server, "/fr/", &["404"]);
        check(server, "/en/broken/", &["500", "&lt;b&gt; does not close", "reload.js"]);
    }

    #[test]
    fn no_path_leads_out_of_the_site() {
        let (server, _) = start();
        check(server, "/secret", &["200 OK"]);
        for path in
            ["/../secret", "/a/%2e%2e/%2e%2e/secret", "//secret", "/a%5Csecret", "/C:/secret"]
        {
            check(server, path, &["404"]);
        }
    }

    #[test]
    fn an_open_page_hears_of_each_new_version() {
        let (server, pages) = start();
        let lines = BufReader::new(ask(server, "/_serve/versions")).lines().map(Result::unwrap);
        let mut versions = lines.filter_map(|line| Some(line.strip_prefix("data: ")?.to_owned()));
        let first = versions.next().unwrap();
        assert!(pages.script_tag().contains(&first));
        pages.reload();
        let second = versions.next().unwrap();
        assert!(second != first && pages.script_tag().contains(&second));
    }
}
