//! The addresses at which the club can be reached, and the host names that it answers to.

use axum::http::{Uri, uri::Authority};
use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

/// An address with a name, as players type it: `https://club.example`.
#[derive(Clone, Debug)]
pub struct PublicAddress {
    text: String,
    pub(crate) host: String,
}

impl FromStr for PublicAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri = text.parse::<Uri>().ok().filter(|uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.path() == "/"
                && uri.query().is_none()
        });
        let host = uri.and_then(|uri| Some(uri.host()?.to_ascii_lowercase()));
        let host = host.ok_or("expected an address with no path, such as https://club.example")?;
        Ok(Self { text: text.trim_end_matches('/').to_owned(), host })
    }
}

impl std::fmt::Display for PublicAddress {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

/// Another site can point its own name at this computer, but a number is never that site's.
pub(crate) fn is_ours(host: &str, names: &[String]) -> bool {
    let Ok(authority) = Authority::from_str(host) else { return false };
    let name = authority.host().to_ascii_lowercase();
    let is_number = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    !host.contains('@') && (is_number || name == "localhost" || names.contains(&name))
}

pub(crate) fn all(listening: SocketAddr, public: &[PublicAddress]) -> Vec<String> {
    let mut own = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let mut cards = if_addrs::get_if_addrs().unwrap_or_default();
        cards.retain(|card| card.ip().is_ipv4() && !card.is_link_local());
        // Containers, virtual machines and tunnels have networks that no phone is on.
        let unlikely =
            ["docker", "br-", "veth", "virbr", "vbox", "vmnet", "vEthernet", "tun", "utun", "wg"];
        cards.sort_by_key(|card| {
            (card.is_loopback(), unlikely.iter().any(|start| card.name.starts_with(start)))
        });
        let reachable = cards.iter().filter(|card| !card.is_loopback()).count();
        own = cards.iter().take(reachable.max(1)).map(|card| card.ip()).collect();
    }
    let own = own.into_iter().map(|ip| format!("http://{}", SocketAddr::new(ip, listening.port())));
    public.iter().map(ToString::to_string).chain(own).collect()
}
