// What other folders need of rooms. It is part of the first load; the room itself, `Pages`, is not.
export { type AnyGame, GAMES, KINDS, loadGame, registerGames, useGame } from "./catalog";
export type { Card, Game, LobbyProps, OptionsProps, Player, PlayProps, Presets, RoomProps } from "./contract";
export { duelRooms, isWatched, latestGames, loadMyGames } from "./duels/myGames";
export { CodeForm } from "./entry/CodeForm";
export { enterRoom, hostRoom, RoomForm, resumeRoom, resumeSave } from "./entry/hosting";
export { portrait } from "./entry/portrait";
export { forgetVisit, type Visit, visits } from "./entry/visits";
export { HowToPlay, Poster, useAccent } from "./GameCard";
export { GuestBadge } from "./GuestBadge";
export { useHoldRematch } from "./results/hold";
