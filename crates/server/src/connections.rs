//! Takes connections, as many as the limits allow, and drops those that say nothing.

use crate::{
    door::{Door, Peer},
    limits::*,
    routes,
};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use muster_app::{Voice, phrase};
use std::{sync::Arc, time::Duration};
use tokio::net::TcpListener;

pub async fn accept(listener: TcpListener, door: Arc<Door>) {
    let (routes, open) = (TowerToHyperService::new(routes::all(door.clone())), Tally::default());
    let body = serde_json::json!({"code": "serve-busy", "message": door.app.words().say(&phrase!("serve-busy"))}).to_string();
    let busy = format!(
        "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // The system is out of files, and some will be closed soon.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let from = from.ip().to_canonical();
        let most = if from.is_loopback() { MOST_CONNECTIONS } else { MOST_CONNECTIONS_OF_ADDRESS };
        let Some(counted) =
            open.count("", MOST_CONNECTIONS).zip(open.count(&from.to_string(), most))
        else {
            let _ = stream
                .into_std()
                .and_then(|mut stream| std::io::Write::write_all(&mut stream, busy.as_bytes()));
            continue;
        };
        let _ = stream.set_nodelay(true);
        let routes = routes.clone();
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(Peer(from));
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(HEADER_PATIENCE)
                .max_buf_size(MOST_HEADER_BYTES);
            let _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(counted);
        });
    }
}
