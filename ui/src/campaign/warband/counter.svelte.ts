import {
  api,
  refusal,
  type About,
  type ActionView,
  type CampaignAction,
  type CampaignWarband,
  type Edit,
  type GearView,
  type MemberView,
  type OfferView,
  type Parting,
  type Quote,
  type SectionView,
} from "../../lib/api";
import { attempt, toasts } from "../../lib/toasts.svelte";
import type { Season } from "../season.svelte";
import { session } from "../../lib/session.svelte";

/** The question that a dialog is asking. */
export type Asking =
  | { what: "hire" | "line-up" | "names" | "give" }
  | { what: "alter" | "rest"; member: MemberView }
  | { what: "action"; action: ActionView; fighter: { id: string; name: string } | null }
  | { what: "part"; name: string; action: (parting: Parting) => CampaignAction }
  | { what: "move"; from: string | null; gear: GearView }
  | { what: "who"; name: string; among: MemberView[] }
  | { what: "price"; name: string; edit: Edit; quote: Quote };

function flatten(offers: OfferView[]): OfferView[] {
  return offers.flatMap((offer) => [...flatten(offer.choices ?? []), offer]);
}

/** Where a warband does business between games. */
export class Counter {
  asking = $state.raw<Asking>();
  readonly season: Season;

  constructor(season: Season) {
    this.season = season;
  }

  /** Nothing can be done to the past, or to another player's warband. */
  get open(): boolean {
    return this.lasts && this.season.after === null && this.season.shown?.acts === true;
  }

  /** A tournament's warbands never change. */
  get lasts(): boolean {
    return !this.season.view.contest.terms.tournament;
  }

  /** What the game lets a warband, or a fighter, do between games. */
  actions(about: About): ActionView[] {
    return this.season.view.season.actions.filter(
      (action) => action.about === about && (session.organises || !action.by_hand),
    );
  }

  begin(action: ActionView, fighter: { id: string; name: string } | null = null): void {
    this.asking = { what: "action", action, fighter };
  }

  edit(warband: string, edit: Edit, price: number | null = null): Promise<boolean> {
    return this.season.enter((force) => ({ edit: { warband, edit, price, force } }));
  }

  dismiss(warband: string, { fighter: { id, name } }: MemberView): void {
    const release = { warband, edit: { dismiss: id } };
    this.asking = { what: "part", name, action: (parting) => ({ release: { ...release, parting } }) };
  }

  /** The builder would send the last of a profile away. Here each has a past, so the player says who. */
  private dismissOneLike({ id, members }: CampaignWarband, last: string, name: string): void {
    const profile = members.find(({ fighter }) => fighter.id === last)?.fighter.profile;
    const among = members.filter(
      ({ fate, fighter }) => fate === "serving" && fighter.profile?.id === profile?.id,
    );
    if (among.length > 1) this.asking = { what: "who", name, among };
    else if (among[0]) this.dismiss(id, among[0]);
  }

  /** Takes one of the builder's offers: it buys, or asks what comes back for what is given up. */
  async take(band: CampaignWarband, sections: SectionView[], edit: Edit): Promise<boolean> {
    const offers = flatten(sections.flatMap((section) => section.offers));
    const offer = offers.find((own) => own.edit === edit || own.undo === edit);
    const [warband, name] = [band.id, offer?.label ?? ""];
    if ("dismiss" in edit) {
      this.dismissOneLike(band, edit.dismiss, name);
      return false;
    }
    if (
      offer &&
      (offer.undo === edit ? offer.price !== 0 : (offer.price ?? 0) < 0) &&
      this.season.rules.trade
    ) {
      this.asking = { what: "part", name, action: (parting) => ({ release: { warband, edit, parting } }) };
      return false;
    }
    try {
      return await this.edit(warband, edit);
    } catch (failure) {
      const { code, message } = refusal(failure);
      if (code === "campaign-needs-price") {
        const quote = await attempt(api.campaign_quote(this.season.view.id, warband, edit));
        if (quote) this.asking = { what: "price", name, edit, quote };
      } else toasts.add(message, true);
      return false;
    }
  }
}
