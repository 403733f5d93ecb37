//! `cargo xtask serve`: `dist/` on localhost.

use std::{
    fs::File,
    io,
    net::{Ipv4Addr, SocketAddr},
    path::{Component, Path},
    thread,
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};
use xshell::Shell;

use crate::dist;

/// Drafts are stored by origin, so the port should stay the same from day to day.
pub const PORT: u16 = 8080;

pub fn run(sh: &Shell, port: u16) -> Result<()> {
    dist::build(sh)?;
    let wanted_or_any = [port, 0].map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let server = Server::http(&wanted_or_any[..]).map_err(|error| anyhow!(error))?;
    println!("First Reader is at http://{}/ (Ctrl-C stops it)", server.server_addr());

    for request in server.incoming_requests() {
        let root = sh.current_dir().join("dist");
        thread::spawn(move || answer(request, &root));
    }
    Ok(())
}

fn answer(request: Request, root: &Path) -> io::Result<()> {
    let url = request.url().split('?').next().unwrap_or_default();
    let path = Path::new(url.trim_start_matches('/'));
    let inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    let mut path = root.join(path);
    if path.is_dir() {
        path.push("index.html");
    }
    match File::open(&path) {
        Ok(file) if inside => request.respond(Response::from_file(file).with_header(content_type(&path))),
        _ => request.respond(Response::empty(404)),
    }
}

fn content_type(path: &Path) -> Header {
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}
