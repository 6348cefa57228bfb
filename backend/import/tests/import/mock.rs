//! A web server on a loopback port of its own, which answers by a rule and remembers what it was asked.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::{Arc, Mutex},
    time::Instant,
};

pub struct Answer {
    pub status: u16,
    pub headers: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn with(body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, headers: String::new(), body: body.into() }
    }

    pub fn status(status: u16, header: &str) -> Self {
        Self { status, headers: header.lines().map(|line| format!("{line}\r\n")).collect(), body: vec![] }
    }
}

pub struct Mock {
    pub port: u16,
    asked: Arc<Mutex<Vec<(String, Instant)>>>,
}

impl Mock {
    /// The rule gets the path, and how often that was asked for before.
    pub fn start(rule: impl Fn(&str, usize) -> Answer + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { port: listener.local_addr().unwrap().port(), asked: Arc::default() };
        let asked = mock.asked.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let head: Vec<_> =
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
                let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { continue };
                let mut asked = asked.lock().unwrap();
                let Answer { status, headers, body } =
                    rule(path, asked.iter().filter(|(earlier, _)| earlier == path).count());
                asked.push((path.to_owned(), Instant::now()));
                let head = format!("HTTP/1.1 {status} X\r\nConnection: close\r\n{headers}\r\n");
                stream.write_all(&[head.as_bytes(), &body].concat()).ok();
            }
        });
        mock
    }

    pub fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.host())
    }

    pub fn asked(&self) -> Vec<String> {
        self.asked.lock().unwrap().iter().map(|(path, _)| path.clone()).collect()
    }

    pub fn times(&self, wanted: &str) -> Vec<Instant> {
        self.asked.lock().unwrap().iter().filter(|(path, _)| path == wanted).map(|(_, at)| *at).collect()
    }
}
