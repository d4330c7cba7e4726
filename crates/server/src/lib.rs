//! The club's door: HTTP onto `muster_app`, and nothing else.

mod addresses;
mod answer;
mod calls;
mod connections;
mod door;
mod limits;
mod news;
mod pages;
mod routes;

pub use addresses::PublicAddress;
pub use pages::HAS_PAGES;

use door::Door;
use muster_app::{App, Fault, Result, phrase};
use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};
use tokio::runtime::{Builder, Runtime};

/// Calls take turns at the database, so more threads would only take memory.
const WORKING_THREADS: usize = 4;

/// Serves until it is dropped.
pub struct Server {
    runtime: Option<Runtime>,
    listening: SocketAddr,
    public: Vec<PublicAddress>,
}

impl Server {
    /// Requests may name the host by a number, as `localhost`, or as one of `public` does.
    pub fn start(app: &App, listen: SocketAddr, public: &[PublicAddress]) -> Result<Self> {
        if !HAS_PAGES {
            return Err(phrase!("serve-no-pages").into());
        }
        let failed = |error| refusal(listen, &error);
        let listener = TcpListener::bind(listen).map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .max_blocking_threads(WORKING_THREADS)
            .enable_all()
            .build()
            .map_err(failed)?;
        let (listening, handle) =
            (listener.local_addr().map_err(failed)?, runtime.handle().clone());
        let server = Self { runtime: Some(runtime), listening, public: public.to_vec() };
        server
            .addresses()
            .first()
            .map_or(Ok(()), |first| app.club_area().remember_address(first))?;
        app.settings_area().warm_up();

        let _inside = handle.enter();
        let door = Arc::new(Door::new(app.clone(), public));
        door.pages.follow(app);
        handle.spawn(connections::accept(
            tokio::net::TcpListener::from_std(listener).map_err(failed)?,
            door,
        ));
        Ok(server)
    }

    /// What to type in a browser, the likeliest first. It follows the computer from one network
    /// to the next.
    pub fn addresses(&self) -> Vec<String> {
        addresses::all(self.listening, &self.public)
    }

    /// Returns once the system or the keyboard asks the program to stop.
    pub fn wait(&self) {
        self.runtime.iter().for_each(|runtime| runtime.block_on(asked_to_stop()));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime
            .take()
            .into_iter()
            .for_each(|own| own.shutdown_timeout(Duration::from_secs(2)));
    }
}

async fn asked_to_stop() {
    let interrupted = std::pin::pin!(tokio::signal::ctrl_c());
    #[cfg(unix)]
    if let Ok(mut ended) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        futures_util::future::select(interrupted, std::pin::pin!(ended.recv())).await;
        return;
    }
    let _ = interrupted.await;
}

fn refusal(listen: SocketAddr, error: &io::Error) -> Fault {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => phrase!("serve-port-taken"),
        io::ErrorKind::AddrNotAvailable => phrase!("serve-not-here"),
        _ => phrase!("serve-failed", detail = error.to_string()),
    };
    Fault::from(cause).at(listen.to_string())
}
