use crate::{Keys, List};
use muster_rules::{play::*, *};

/// A game between two copies of a list, seen from the first.
pub struct Table {
    pub list: List,
    pub battle: Battle,
}

impl Table {
    pub fn new(game: &str) -> Self {
        Self::of(List::of(GameId::find(game).unwrap().example().unwrap()))
    }

    pub fn of(list: List) -> Self {
        Self { battle: Battle::new(&Self::sides(&list)).unwrap(), list }
    }

    pub fn sides(list: &List) -> [Side<'_>; 2] {
        [0, 1].map(|_| Side::new(list.evaluated(), &Keys))
    }

    pub fn try_action(&mut self, action: Action) -> Result<(), &'static str> {
        let after = self.battle.after(&Self::sides(&self.list), &action);
        after.map(|battle| self.battle = battle).map_err(|fault| fault.cause.key)
    }

    pub fn does(&mut self, fighter: usize, deed: Deed) {
        self.try_action(Action::Fighter { side: 0, fighter, deed }).unwrap();
    }

    pub fn gauge(&self, fighter: usize, kind: TrackKind) -> Gauge {
        let [side, _] = Self::sides(&self.list);
        side.gauges[fighter].iter().find(|gauge| gauge.kind == kind).unwrap().clone()
    }

    pub fn leave(&mut self, fighter: usize, kind: TrackKind, left: u32) {
        let gauge = self.gauge(fighter, kind);
        if gauge.boxes(self.status(fighter)).is_none() {
            let boxes = if kind == TrackKind::Health { 20 } else { 6 };
            self.does(fighter, Deed::Size { gauge: gauge.key.clone(), boxes });
        }
        self.does(fighter, Deed::Leave { gauge: gauge.key, left });
    }

    /// The boxes left, and all of them.
    pub fn left(&self, fighter: usize, kind: TrackKind) -> (u32, u32) {
        let (gauge, status) = (self.gauge(fighter, kind), self.status(fighter));
        (gauge.left(status).unwrap(), gauge.boxes(status).unwrap())
    }

    pub fn mark(&mut self, fighter: usize, state: &str, value: u32) {
        self.does(fighter, Deed::State { state: state.into(), value });
    }

    pub fn status(&self, fighter: usize) -> &Condition {
        &self.battle.statuses[0][fighter]
    }

    pub fn tests(&self, fighter: usize) -> Vec<&str> {
        self.status(fighter).tests.iter().map(|test| test.cause.as_str()).collect()
    }

    pub fn fate(&self, fighter: usize) -> Option<Fate> {
        self.status(fighter).exit.map(|exit| exit.fate)
    }

    pub fn next_round(&mut self) {
        self.try_action(Action::NextRound).unwrap();
    }
}
