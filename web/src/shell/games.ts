import { card as battleship } from "../games/battleship/card";
import { card as bluff } from "../games/bluff/card";
import { card as photos } from "../games/photos/card";
import { card as quiz } from "../games/quiz/card";
import { card as tournament } from "../games/tournament/card";
import { card as war } from "../games/war/card";
import { registerGames } from "../room";

registerGames({
  bluff: { ...bluff, load: () => import("../games/bluff") },
  quiz: { ...quiz, load: () => import("../games/quiz") },
  photos: { ...photos, load: () => import("../games/photos") },
  war: { ...war, load: () => import("../games/war") },
  battleship: { ...battleship, load: () => import("../games/battleship") },
  tournament: { ...tournament, load: () => import("../games/tournament") },
});
