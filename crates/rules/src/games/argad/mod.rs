mod dice;
mod play;
mod season;

use crate::*;

pub struct Argad;

impl Game for Argad {
    fn id(&self) -> &'static str {
        "argad"
    }
    fn rules(&self) -> &'static [&'static str] {
        &[]
    }
    fn fields(&self, _: Kind) -> &'static [Field] {
        &[]
    }
    fn fighter_keys(&self) -> &'static [&'static str] {
        &[]
    }
    fn presets(&self) -> Vec<Preset> {
        Vec::new()
    }
    fn evaluate(&self, _: &Catalog, roster: &Roster) -> Sheet {
        let fighters = vec![Fielded::default(); roster.fighters.len()];
        let findings = evaluate::over_budget(roster, 0).into_iter().collect();
        Sheet { fighters, findings, ..Sheet::default() }
    }
    fn menu(&self, _: Evaluated, _: Subject) -> Vec<Section> {
        Vec::new()
    }
    fn face(&self, _: Evaluated, _: usize, _: &dyn Voice) -> Face {
        Face::default()
    }
}
