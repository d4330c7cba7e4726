import {
  refusal,
  type CampaignAction,
  type Edit,
  type GearView,
  type OfferView,
  type Parting,
  type SectionView,
} from "../../lib/api";
import { toasts } from "../../lib/toasts.svelte";
import type { Season } from "../season.svelte";

/** The question that a dialog is asking. */
export type Asking =
  | { what: "hire" | "line-up" | "share" | "names" }
  | { what: "gold" | "experience" | "reputation"; fighter: string | null; name: string }
  | { what: "part"; name: string; action: (parting: Parting) => CampaignAction }
  | { what: "move"; from: string | null; gear: GearView }
  | { what: "price"; name: string; edit: Edit };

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

  /** Nothing can be done to the past. */
  get open(): boolean {
    return this.season.after === null;
  }

  edit(warband: string, edit: Edit, price: number | null = null): Promise<boolean> {
    return this.season.enter((force) => ({ edit: { warband, edit, price, force } }));
  }

  /** Takes one of the builder's offers: it buys, or asks what comes back for what is given up. */
  async take(warband: string, sections: SectionView[], edit: Edit): Promise<boolean> {
    const offers = flatten(sections.flatMap((section) => section.offers));
    const offer = offers.find((own) => own.edit === edit || own.undo === edit);
    const name = offer?.label ?? "";
    if (
      offer &&
      (offer.undo === edit ? offer.price !== 0 : (offer.price ?? 0) < 0) &&
      this.season.customs.trade
    ) {
      this.asking = { what: "part", name, action: (parting) => ({ release: { warband, edit, parting } }) };
      return false;
    }
    try {
      return await this.edit(warband, edit);
    } catch (failure) {
      const { code, message } = refusal(failure);
      if (code === "campaign-needs-price") this.asking = { what: "price", name, edit };
      else toasts.add(message, true);
      return false;
    }
  }
}
