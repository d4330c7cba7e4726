//! `muster serve` and `muster club`.

use crate::output::{Status, emit, tell};
use clap::Subcommand;
use muster_app::{
    App, Arg, Fault, Id, Result, Role, Voice,
    club::{DEFAULT_PORT, qr_text},
    json_line, phrase,
};
use muster_server::{PublicAddress, Server};
use serde_json::json;
use std::net::SocketAddr;

#[derive(Subcommand)]
pub enum Command {
    /// Serves the pages and the club to phones, until it is stopped
    Serve {
        /// Where to listen; 0.0.0.0:PORT is every network that this computer is on
        #[arg(long, value_name = "ADDRESS:PORT", default_value_t = ([127, 0, 0, 1], DEFAULT_PORT).into())]
        listen: SocketAddr,
        /// The address that players use, if it has a name, such as https://club.example
        #[arg(long, value_name = "URL")]
        address: Vec<PublicAddress>,
    },
    /// Gives and takes back players' keys, and opens campaigns to them
    #[command(subcommand)]
    Club(ClubCommand),
}

#[derive(Subcommand)]
pub enum ClubCommand {
    /// Makes a player's key, in place of any that he had, and prints his link and its QR code
    Invite {
        name: String,
        /// He runs the club's campaigns too
        #[arg(long)]
        organiser: bool,
        /// A key to share, which only reads standings and results
        #[arg(long, conflicts_with = "organiser")]
        onlooker: bool,
        /// The address in the link [default: where the club was last served]
        #[arg(long, value_name = "URL")]
        address: Option<PublicAddress>,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Admits someone who has asked to join
    Admit {
        /// The code that his phone and `muster club list` show
        code: String,
    },
    /// Stops a player's key at once. What is his is kept
    Revoke { name: String },
    /// Lists the players, and those who have asked to join
    List {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Lets the club see a campaign and join it
    Open {
        campaign: String,
        /// Every player may read every list; without it, they are hidden
        #[arg(long)]
        show_lists: bool,
    },
    /// Makes a campaign the owner's alone again
    Close { campaign: String },
    /// Lets a player act for one of a campaign's warbands
    Give { campaign: String, warband: String, player: String },
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        use ClubCommand::*;
        let club = app.club_area();
        match self {
            Self::Serve { listen, address } => serve(&app, listen, &address)?,
            Self::Club(Invite { name, organiser, onlooker, address, json }) => {
                let role = if organiser {
                    Role::Organiser
                } else if onlooker {
                    Role::Onlooker
                } else {
                    Role::Player
                };
                let address = address.map_or_else(|| club.address(), |own| Ok(own.to_string()))?;
                let invited = club.invite_player(name, role)?;
                // A browser never sends what follows the `#`.
                let link = format!("{address}/#key={}", invited.key);
                if json {
                    emit(&json_line(
                        &json!({"name": invited.name, "key": invited.key, "link": link}),
                    ))?;
                } else {
                    emit(&format!("{link}\n{}", qr_text(&link)?))?;
                    tell(&app.words().say(&phrase!("club-invited", name = invited.name)));
                }
            }
            Self::Club(Admit { code }) => {
                let applicants = club.club()?.applicants;
                let mut fitting = applicants.into_iter().filter(|own| own.code == code.trim());
                let only = fitting.next().filter(|_| fitting.next().is_none());
                club.admit_player(
                    only.ok_or_else(|| Fault::from(phrase!("club-no-applicant")).at(code.clone()))?
                        .id,
                )?;
            }
            Self::Club(Revoke { name }) => club.revoke_player(name)?,
            Self::Club(List { json }) => list(&app, json)?,
            Self::Club(Open { campaign, show_lists }) => club.show_lists(campaign, show_lists)?,
            Self::Club(Close { campaign }) => club.open_to_club(campaign, false)?,
            Self::Club(Give { campaign, warband, player }) => {
                club.give_seat(campaign, Id::new(&warband), Some(club.player_named(&player)?))?
            }
        }
        Ok(Status::Fine)
    }
}

fn serve(app: &App, listen: SocketAddr, public: &[PublicAddress]) -> Result<()> {
    let server = Server::start(app, listen, public)?;
    app.keep_watch();
    emit(&server.addresses().join("\n"))?;
    let alone = listen.ip().is_loopback() && public.is_empty();
    tell(&app.words().say(&if alone {
        phrase!("serve-this-computer", port = DEFAULT_PORT.to_string())
    } else {
        phrase!("serve-running")
    }));
    server.wait();
    drop(server);
    app.backup_area().close()
}

fn list(app: &App, as_json: bool) -> Result<()> {
    let (club, words) = (app.club_area().club()?, app.words());
    if as_json {
        let players = club
            .players
            .iter()
            .map(|own| json!({"name": own.name, "role": own.role, "revoked": own.revoked}));
        let applicants =
            club.applicants.iter().map(|own| json!({"name": own.name, "code": own.code}));
        return emit(&json_line(
            &json!({"players": Vec::from_iter(players), "applicants": Vec::from_iter(applicants)}),
        ));
    }
    if club.players.is_empty() && club.applicants.is_empty() {
        tell(&words.say(&phrase!("club-nobody")));
    }
    for player in club.players {
        let standing = match player.role {
            _ if player.revoked => "revoked",
            Role::Onlooker => "onlooker",
            Role::Player => "player",
            _ => "organiser",
        };
        emit(&format!(
            "{:<30} {}",
            player.name,
            words.show(&Arg::Word("club-standing", standing))
        ))?;
    }
    for own in club.applicants {
        emit(&format!(
            "{:<30} {}",
            own.name,
            words.say(&phrase!("club-applicant", code = own.code))
        ))?;
    }
    Ok(())
}
