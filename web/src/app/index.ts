export { ApiError, api, apiUrl, hasCode, request } from "./api";
export { type ErrorTexts, explain } from "./errors";
export { HowToPlay, Poster } from "./GameCard";
export { enterRoom, hostRoom, RoomForm, resumeRoom } from "./hosting";
export {
  becomeIdentity,
  currentIdentity,
  forgetIdentity,
  type Identity,
  identityOf,
  rememberIdentity,
  useIdentities,
} from "./identities";
export { someone } from "./naming";
export { DeadEnd, Page, useAccent } from "./Page";
export { Pending } from "./Pending";
export { navigate, type PagesProps } from "./router";
export { useLoaded, useRefreshed } from "./useLoaded";
export { useTask } from "./useTask";
