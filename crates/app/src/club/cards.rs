//! The club fills in its cards together: a player types values, and an organiser accepts them.

use super::ClubArea;
use crate::{
    Changed, Result, Role, Words,
    card_form::{BlockView, CardForm, FieldView, form_fields, may_type},
};
use muster_formats::{
    pack::{resolve_entries, value_of},
    spreadsheet,
};
use muster_rules::{Arg, CardEntry, CardRef, Fault, GameId, Id, Layer, Voice, phrase};
use muster_store::{Proposal, Proposed, Tables, WarbandQuery};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{collections::BTreeMap, slice};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Typed {
    /// The format's packs, which the card may come from.
    packs: Vec<Id>,
    entry: CardEntry,
}

impl Proposed for Typed {
    const KIND: &str = "card";

    fn topic(_: &str) -> Changed {
        Changed::Club
    }
}

#[derive(Debug, Serialize, TS)]
pub struct CardProposal {
    pub id: String,
    pub game: GameId,
    pub card: String,
    pub by: String,
    pub values: Vec<ProposedValue>,
}

#[derive(Debug, Serialize, TS)]
pub struct ProposedValue {
    pub label: String,
    pub text: String,
    /// What the club has entered meanwhile, if that differs.
    pub instead_of: Option<String>,
}

impl ClubArea<'_> {
    /// Gives the catalogue's edit of the card before and after, or `None` if the values must wait.
    pub(crate) fn type_values(
        &self,
        game: GameId,
        packs: &[Id],
        entry: &CardEntry,
    ) -> Result<Option<[CardEntry; 2]>> {
        let (role, shared) = (self.app.role(), self.app.catalog(game, packs)?);
        if let Some((key, _)) =
            entry.fields().into_iter().find(|(key, _)| !may_type(role, &shared, entry.card, key))
        {
            let label = Words::of_game(self.app.lang(), game).word("field", &key, None);
            return Err(Fault::from(phrase!("club-value-known")).at(label.unwrap_or(key)));
        }
        let Some(player) = self.app.player().filter(|_| role < Role::Organiser) else {
            return self.app.card_area().edit_card(game, packs, entry).map(Some);
        };
        self.app.write(|tables| {
            let earlier = self.own_typed(tables, game, entry.card)?;
            earlier.iter().try_for_each(|own| tables.remove_proposal(own))?;
            let mut typed =
                earlier.map_or_else(|| CardEntry::new(entry.card), |own| own.body.entry);
            typed.merge(entry);
            typed.retain(|_, value| !value.is_null());
            if typed.values.is_empty() {
                return Ok(None);
            }
            let typed = resolve_entries(&shared, slice::from_ref(&typed))?;
            shared.with(Layer::Player, &typed)?;
            for entry in typed {
                // A new id, so that nobody accepts what he has not read.
                let (id, subject) = (uuid::Uuid::new_v4().to_string(), game.id().to_owned());
                tables.put_proposal(&Proposal {
                    id,
                    subject,
                    player: player.into(),
                    body: Typed { packs: packs.to_vec(), entry },
                })?;
            }
            Ok(None)
        })
    }

    fn own_typed(
        &self,
        tables: &Tables,
        game: GameId,
        card: CardRef,
    ) -> Result<Option<Proposal<Typed>>> {
        let mut all = tables.proposals::<Typed>(game.id())?.into_iter();
        Ok(all.find(|own| {
            Some(own.player.as_str()) == self.app.player() && own.body.entry.card == card
        }))
    }

    /// The values that the caller may type, with those of his that wait.
    pub(super) fn blank_values(&self, game: GameId, card: CardRef) -> Result<CardForm> {
        let catalog = self.app.catalog(game, &[])?;
        let (card, words) =
            (catalog.find(card.kind, &card.id)?, Words::of_catalog(self.app.lang(), &catalog));
        let waiting = self.app.read(|tables| self.own_typed(tables, game, card.reference()))?;
        let mut fields = FieldView::all(&catalog, card, &words);
        fields.retain(|field| may_type(self.app.role(), &catalog, card.reference(), field.key));
        for field in &mut fields {
            if let Some(value) =
                waiting.as_ref().and_then(|own| value_of(&own.body.entry, field.key))
            {
                field.value = value.clone();
            }
        }
        let blocks = BlockView::all(game, card.kind, &words);
        Ok(CardForm { name: card.shown(self.app.lang()), fields, blocks, lacking: Vec::new() })
    }

    pub(super) fn propose_values(
        &self,
        game: GameId,
        card: CardRef,
        values: BTreeMap<String, Value>,
    ) -> Result<()> {
        let mut entry =
            CardEntry::new(self.app.catalog(game, &[])?.find(card.kind, &card.id)?.reference());
        values.into_iter().for_each(|(field, value)| entry.set(&field, value));
        self.type_values(game, &[], &entry).map(drop)
    }

    pub(super) fn decide_values(&self, game: GameId, proposal: String, accept: bool) -> Result<()> {
        self.app.write(|tables| {
            let found =
                tables.proposals::<Typed>(game.id())?.into_iter().find(|own| own.id == proposal);
            let proposal = found.ok_or_else(|| phrase!("stale-view"))?;
            tables.remove_proposal(&proposal)?;
            if !accept {
                return Ok(());
            }
            let Typed { packs, entry } = &proposal.body;
            self.app.card_area().edit_card(game, packs, entry)?;
            // His lists' own copies would hide whatever the club corrects later.
            let query = WarbandQuery { game: Some(game), ..WarbandQuery::default() };
            for mut saved in tables.warbands_of(Some(&proposal.player), query)?.0 {
                let Some(own) = saved.roster.cards.iter_mut().find(|own| own.card == entry.card)
                else {
                    continue;
                };
                own.retain(|field, _| value_of(entry, field).is_none());
                saved.roster.cards.retain(|own| !own.values.is_empty());
                let list = self.app.list(saved.roster)?;
                tables.rewrite_warband(&saved.id, &list.roster, &list.search_words())?;
            }
            Ok(())
        })
    }

    pub(super) fn card_proposals(&self, tables: &Tables) -> Result<Vec<CardProposal>> {
        let mut views = Vec::new();
        for game in GameId::all() {
            for Proposal { id, player, body: Typed { packs, entry }, .. } in
                tables.proposals(game.id())?
            {
                let catalog = self.app.catalog(game, &packs)?;
                let words = Words::of_catalog(self.app.lang(), &catalog);
                let known = catalog.card(entry.card).map(|card| card.to_map()).into();
                let values = form_fields(game, entry.card.kind).filter_map(|field| {
                    let (value, show) = (value_of(&entry, field.key)?, |value| {
                        spreadsheet::show(field.input, value, &words)
                    });
                    let instead_of = field.read(&known).filter(|own| *own != value).map(show);
                    Some(ProposedValue {
                        label: words.show(&Arg::Word("field", field.key)),
                        text: show(value),
                        instead_of,
                    })
                });
                let by = tables.player(&player)?.map(|own| own.name).unwrap_or_default();
                views.push(CardProposal {
                    id,
                    game,
                    card: catalog.label(entry.card, words.lang()),
                    by,
                    values: values.collect(),
                });
            }
        }
        Ok(views)
    }
}
