//! Players' keys. Each is shown once, and only its hash is kept.

use super::ClubArea;
use crate::{Caller, Fault, Lang, Result, Role, access::forbidden};
use muster_rules::{name_key, phrase};
use muster_store::{Player, Standing, Tables};
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

const MOST_NAME: usize = 60;
/// Past this many, the one who has waited longest makes room.
const MOST_APPLICANTS: usize = 50;

#[derive(Debug, Serialize, TS)]
pub struct Invitation {
    pub name: String,
    pub key: String,
}

/// What a phone that asks to join is given. Its key works once it is admitted.
#[derive(Debug, Serialize)]
pub struct Application {
    pub key: String,
    pub code: String,
}

/// Whom a key belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHolder {
    pub player: String,
    /// `None` while he waits to be admitted.
    pub role: Option<Role>,
}

impl KeyHolder {
    pub fn caller(&self, lang: Lang) -> Option<Caller> {
        Some(Caller { player: Some(self.player.clone()), ..Caller::new(lang, self.role?) })
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A key is random, so a slow hash would add nothing.
fn hash(key: &str) -> String {
    hex(&Sha256::digest(key))
}

fn new_key() -> Result<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes)
        .map_err(|error| phrase!("store-failed", detail = error.to_string()))?;
    Ok(hex(&bytes))
}

pub(super) fn code_of(id: &str) -> String {
    format!("{:03}", id.bytes().fold(0_u32, |sum, byte| (sum * 31 + u32::from(byte)) % 1000))
}

pub(super) fn role_of(standing: Standing) -> Option<Role> {
    match standing {
        Standing::Applicant => None,
        Standing::Onlooker => Some(Role::Onlooker),
        Standing::Player => Some(Role::Player),
        Standing::Organiser => Some(Role::Organiser),
    }
}

/// No key makes an owner.
fn standing_of(role: Role) -> Result<Standing> {
    match role {
        Role::Onlooker => Ok(Standing::Onlooker),
        Role::Player => Ok(Standing::Player),
        Role::Organiser => Ok(Standing::Organiser),
        Role::Owner => Err(forbidden()),
    }
}

fn tidy_name(name: &str) -> Result<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !name.contains(char::is_alphanumeric)
        || name.contains(steers)
        || name.chars().count() > MOST_NAME
    {
        return Err(phrase!("club-bad-name", most = MOST_NAME).into());
    }
    Ok(name)
}

pub(super) fn member_named<'a>(all: &'a [Player], name: &str) -> Option<&'a Player> {
    let key = name_key(name);
    all.iter().find(|own| own.standing != Standing::Applicant && name_key(&own.name) == key)
}

fn find_member(tables: &Tables, name: &str) -> Result<Player> {
    let all = tables.players()?;
    let names = all.iter().filter(|own| own.standing != Standing::Applicant).map(|own| &own.name);
    member_named(&all, name)
        .cloned()
        .ok_or_else(|| Fault::unknown(phrase!("club-what-player"), name, names))
}

/// One who can hold warbands.
pub(super) fn playing_member(tables: &Tables, id: &str) -> Result<Player> {
    let player = tables.player(id)?.filter(|own| role_of(own.standing) >= Some(Role::Player));
    player.ok_or_else(|| phrase!("club-no-player").into())
}

fn new_player(name: String, standing: Standing, key: &str) -> Player {
    Player {
        id: uuid::Uuid::new_v4().simple().to_string(),
        name,
        standing,
        key_hash: Some(hash(key)),
    }
}

impl ClubArea<'_> {
    /// `None` for a key that is unknown or revoked.
    pub fn key_holder(&self, key: &str) -> Result<Option<KeyHolder>> {
        let player = self.app.read(|tables| Ok(tables.player_with_key(&hash(key))?))?;
        Ok(player.map(|own| KeyHolder { role: role_of(own.standing), player: own.id }))
    }

    pub(crate) fn own_name(&self) -> Result<String> {
        let player =
            self.app.read(|tables| Ok(tables.player(self.app.player().unwrap_or_default())?))?;
        player.map(|own| own.name).ok_or_else(forbidden)
    }

    /// A player of that name keeps all that is his, and his old key stops working.
    pub fn invite_player(&self, name: String, role: Role) -> Result<Invitation> {
        let key = new_key()?;
        let mut player = new_player(tidy_name(&name)?, standing_of(role)?, &key);
        self.app.write(|tables| {
            if let Some(known) = member_named(&tables.players()?, &player.name) {
                (player.id, player.name) = (known.id.clone(), known.name.clone());
            }
            Ok(tables.put_player(&player)?)
        })?;
        Ok(Invitation { name: player.name, key })
    }

    pub fn ask_to_join(&self, name: &str) -> Result<Application> {
        let key = new_key()?;
        let applicant = new_player(tidy_name(name)?, Standing::Applicant, &key);
        self.app.write(|tables| {
            let all = tables.players()?;
            let waiting = all.iter().rev().filter(|own| own.standing == Standing::Applicant);
            waiting
                .skip(MOST_APPLICANTS - 1)
                .try_for_each(|own| tables.remove_applicant(&own.id))?;
            Ok(tables.put_player(&applicant)?)
        })?;
        Ok(Application { key, code: code_of(&applicant.id) })
    }

    /// Under a name that the club knows, his phone takes the place of that player's old one.
    pub fn admit_player(&self, id: String) -> Result<()> {
        self.app.write(|tables| {
            let all = tables.players()?;
            let applicant =
                all.iter().find(|own| own.id == id && own.standing == Standing::Applicant);
            let applicant = applicant.ok_or_else(|| phrase!("club-no-applicant"))?;
            let member = member_named(&all, &applicant.name).unwrap_or(applicant).clone();
            tables.remove_applicant(&id)?;
            // A name alone never makes an organiser.
            Ok(tables.put_player(&Player {
                standing: Standing::Player,
                key_hash: applicant.key_hash.clone(),
                ..member
            })?)
        })
    }

    pub(super) fn turn_away(&self, id: String) -> Result<()> {
        self.app.write(|tables| Ok(tables.remove_applicant(&id)?))
    }

    /// What is his stays, for the day he is given a new key.
    pub fn revoke_player(&self, name: String) -> Result<()> {
        self.app.write(|tables| {
            Ok(tables.put_player(&Player { key_hash: None, ..find_member(tables, &name)? })?)
        })
    }

    /// His id.
    pub fn player_named(&self, name: &str) -> Result<String> {
        self.app.read(|tables| Ok(find_member(tables, name)?.id))
    }

    pub(super) fn set_player_role(&self, id: String, role: Role) -> Result<()> {
        self.app.write(|tables| {
            Ok(tables.put_player(&Player {
                standing: standing_of(role)?,
                ..playing_member(tables, &id)?
            })?)
        })
    }

    /// After a restore, so that an older library does not bring a revoked key back.
    pub(crate) fn keep_keys(&self, before: &[Player]) -> Result<()> {
        self.app.write(|tables| {
            for restored in tables.players()? {
                if restored.standing == Standing::Applicant {
                    tables.remove_applicant(&restored.id)?;
                }
            }
            for player in before {
                if tables.player(&player.id)?.is_some_and(|restored| restored != *player) {
                    tables.put_player(player)?;
                }
            }
            Ok(())
        })
    }
}
