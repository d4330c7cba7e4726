//! Turns the club's server on and off. It is off at every launch.

use muster_app::{App, Refusal};
use muster_server::{PublicAddress, Server};
use std::{
    net::SocketAddr,
    sync::{Mutex, PoisonError},
};
use tauri::{AppHandle, Manager, async_runtime::spawn_blocking, ipc::InvokeError};

pub struct Hosting {
    listen: SocketAddr,
    public: Vec<PublicAddress>,
    server: Mutex<Option<Server>>,
}

impl Hosting {
    pub fn new(listen: SocketAddr, public: Vec<PublicAddress>) -> Self {
        Self { listen, public, server: Mutex::default() }
    }

    /// Gives the club's addresses, or `None` while it is off.
    pub fn turn(&self, app: &App, on: Option<bool>) -> Result<Option<Vec<String>>, Refusal> {
        let mut server = self.server.lock().unwrap_or_else(PoisonError::into_inner);
        match on {
            Some(true) if server.is_none() => {
                *server = Some(
                    Server::start(app, self.listen, &self.public)
                        .map_err(|fault| app.refusal(&fault))?,
                );
            }
            Some(false) => *server = None,
            _ => {}
        }
        Ok(server.as_ref().map(Server::addresses))
    }
}

/// Without `on`, it only says how things stand.
#[tauri::command]
pub async fn host_club(
    handle: AppHandle,
    on: Option<bool>,
) -> Result<Option<Vec<String>>, InvokeError> {
    Ok(spawn_blocking(move || handle.state::<Hosting>().turn(&handle.state::<App>(), on)).await??)
}
