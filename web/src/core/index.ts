// What has neither words nor looks: API calls, identities, routing and storage.

export { ApiError, api, apiUrl, hasCode, request } from "./api";
export { Cell, useCell } from "./cell";
export { hostKeyQuestion } from "./hostKey";
export {
  actAs,
  becomeIdentity,
  currentIdentity,
  endedIdentity,
  forgetIdentity,
  type Identity,
  identities,
  identityOf,
  rememberIdentity,
  useIdentities,
} from "./identities";
export { listen } from "./listen";
export { reloadIfServerAnswers } from "./reload";
export { navigate, type PagesProps, usePath } from "./router";
export { saveFile } from "./saveFile";
export { isLoopback, type Link, pickAddress, shorten, useLink, useServer } from "./server";
export { browserStorage, tabStorage, useDraft } from "./storage";
export { addStyles, stylesLoaded } from "./styles";
export { type Loaded, useLoaded, useRefreshed } from "./useLoaded";
