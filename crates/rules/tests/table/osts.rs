//! An Ost at the Table.

use crate::{one_line::ost, *};
use muster_rules::play::{Action, Battle, Command, Deed, Exit, Fate, Side};

struct Field {
    lists: [List; 2],
    battle: Battle,
}

impl Field {
    /// Nine models under a Commandant, against ten.
    fn new() -> Self {
        let men = "arbaletrier-1 arbaletrier-1";
        let models = format!(
            "commandant-3+l-heure-du-heros {men} | capitaine-2+a-moi {men} | lieutenant-2 {men}"
        );
        let mut own = ost("kherops", "", &models).roster;
        (own.formations, own.pions) = (vec!["tortue".into()], 2);
        let mut other = ost("kherops", "", &format!("{models} tambour-2")).roster;
        other.pions = 1;
        let lists = [own, other].map(List::of);
        let battle = Battle::new(&sides(&lists)).unwrap();
        Self { lists, battle }
    }

    fn act(&mut self, action: Action) -> Result<(), &'static str> {
        self.battle =
            self.battle.after(&sides(&self.lists), &action).map_err(|fault| fault.cause.key)?;
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<(), &'static str> {
        self.act(Action::Command { side: 0, command })
    }

    fn fell(&mut self, fighter: usize) {
        let deed = Deed::Exit(Exit { fate: Fate::Out, by: None, answered: true });
        self.act(Action::Fighter { side: 0, fighter, deed }).unwrap();
    }

    fn ost(&self) -> play::Commanded {
        self.battle.commanded(&sides(&self.lists), 0).unwrap()
    }
}

fn sides(lists: &[List; 2]) -> Vec<Side<'_>> {
    lists.iter().map(|list| Side::new(list.evaluated(), &Keys)).collect()
}

#[test]
fn a_formation_and_an_order_move_that_rounds_markers() {
    let mut field = Field::new();
    let Markers { intellect, value, .. } = field.ost().markers.unwrap();
    let count = |bonus: i32| Some((intellect + 3 + value + bonus).min(9) as u32);
    field.command(Command::Formation(Some("tortue".into()))).unwrap();
    assert_eq!(field.ost().count(), count(-2));
    field.command(Command::Order { number: 0, given: true }).unwrap();
    field.command(Command::Spent(1)).unwrap();
    field.act(Action::Fighter { side: 0, fighter: 1, deed: Deed::Act(true) }).unwrap();
    assert_eq!(field.ost().left(), count(-1).map(|count| count - 2));
    field.act(Action::NextRound).unwrap();
    assert_eq!((field.ost().left(), field.ost().orders[0].2), (count(0), Some(1)));
    assert_eq!(
        field.command(Command::Formation(Some("tortue".into()))),
        Err("table-formation-played")
    );
}

#[test]
fn a_vassal_follows_the_warlord_and_a_destroyed_spearhead_gives_no_marker() {
    let mut field = Field::new();
    let before = field.ost().markers;
    (0..3).for_each(|fighter| field.fell(fighter));
    assert_eq!(
        (field.ost().markers, field.ost().warlord, field.ost().heirs),
        (before, None, vec![3, 6])
    );
    assert_eq!(
        field.command(Command::Order { number: 0, given: true }),
        Err("table-order-bearer-gone")
    );
    assert!(field.command(Command::Heir(4)).is_err());
    field.command(Command::Heir(6)).unwrap();
    field.act(Action::NextRound).unwrap();
    let now = field.ost().markers.unwrap();
    assert_eq!(
        (now.intellect, now.spearheads, now.models),
        (field.lists[0].stat(6, "intellect"), 2, 6)
    );
    [3, 6].into_iter().for_each(|fighter| field.fell(fighter));
    assert_eq!(field.ost().heirs, [4, 5, 7, 8]);
}

#[test]
fn only_the_smaller_side_uses_pions() {
    let mut field = Field::new();
    field.command(Command::Pions(5)).unwrap();
    assert_eq!(field.ost().pions_used, 2);
    assert_eq!(
        field.act(Action::Command { side: 1, command: Command::Pions(1) }),
        Err("table-pions-barred")
    );
}
