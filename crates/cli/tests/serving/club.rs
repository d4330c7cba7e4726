//! A real `muster serve` on loopback, and just enough HTTP to talk to it. The benchmark uses it too.

use serde_json::{Value, json};
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

pub struct Club {
    pub folder: tempfile::TempDir,
    pub server: Child,
    pub address: String,
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

fn muster(folder: &tempfile::TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_muster"));
    command.arg("--data").arg(folder.path()).args(["--lang", "en"]).args(args);
    command
}

fn serve(folder: &tempfile::TempDir) -> (Child, String) {
    let mut command = muster(folder, &["serve", "--listen", "127.0.0.1:0"]);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    (server, line.strip_prefix("http://").unwrap().to_owned())
}

/// Reads an answer's head, and its body if it gives a length.
pub fn answer(stream: &mut BufReader<TcpStream>) -> io::Result<Answer> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        if stream.read_line(&mut head)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
    stream.read_exact(&mut body)?;
    Ok(Answer { status: head[9..12].parse().unwrap(), head, body })
}

pub fn request(route: &str, headers: &str, body: &str) -> String {
    let host = if headers.contains("Host:") { "" } else { "Host: 127.0.0.1\r\n" };
    format!("{route} HTTP/1.1\r\n{host}{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

pub fn bearer(key: &str) -> String {
    format!("Authorization: Bearer {key}\r\n")
}

pub fn call_request(headers: &str, name: &str, args: &Value) -> String {
    request("POST /api/call", headers, &json!({"name": name, "args": args}).to_string())
}

impl Club {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (server, address) = serve(&folder);
        Self { folder, server, address }
    }

    pub fn kill(&mut self) {
        let _ = self.server.kill();
        self.server.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.server, self.address) = serve(&self.folder);
    }

    pub fn run(&self, args: &[&str]) -> String {
        let output = muster(&self.folder, args).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn invite(&self, args: &[&str]) -> String {
        let line = self.run(&[&["club", "invite", "--json"], args].concat());
        serde_json::from_str::<Value>(&line).unwrap()["key"].as_str().unwrap().to_owned()
    }

    pub fn open(&self, request: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        BufReader::new(stream)
    }

    pub fn send(&self, request: &str) -> Answer {
        answer(&mut self.open(request)).unwrap()
    }

    pub fn call(&self, key: &str, name: &str, args: Value) -> Answer {
        self.send(&call_request(&bearer(key), name, &args))
    }

    /// The stream of news, once it stands.
    pub fn news(&self, key: &str) -> BufReader<TcpStream> {
        let mut stream = self.open(&request("GET /api/news", &bearer(key), ""));
        assert_eq!(answer(&mut stream).unwrap().status, 200);
        stream
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        self.kill();
    }
}

/// `None` once the server has ended the stream.
pub fn next_event(stream: &mut BufReader<TcpStream>) -> Option<String> {
    let mut lines = stream.lines().map_while(Result::ok).take_while(|line| line != "0");
    lines.find(|line| line.starts_with("data:"))
}
