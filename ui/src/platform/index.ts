export { desktop as platform } from "./window";
export type { GivenFile } from "./platform";
