import "./ratings.css";
import type { VNode } from "preact";
import { dateTime, signed } from "../i18n";
import { GAMES } from "../room";
import type { GameRating, RatingPoint } from "../wire/scores";
import { ratings as t } from "./texts";

const [WIDTH, HEIGHT] = [320, 130];
/** The plot's edges, with space for the scale on its left. */
const [LEFT, RIGHT, TOP, BOTTOM] = [38, WIDTH - 8, 10, HEIGHT - 10];
/** The scale begins and ends on a multiple of this. */
const ROUND = 50;

export function Rating({ rating, provisional }: { rating: number; provisional?: boolean }): VNode {
  return (
    <>
      {rating}
      {provisional && (
        <span role="img" aria-label={t.provisional} title={t.provisional}>
          ?
        </span>
      )}
    </>
  );
}

/** One step for each duel, from the rating before the first. */
function Chart({ history }: { history: RatingPoint[] }): VNode {
  const values = history.flatMap(({ rating, change }, index) => (index ? [rating] : [rating - change, rating]));
  const [first = 0, last = 0] = [values[0], values[values.length - 1]];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [low, high] = [Math.floor(lowest / ROUND) * ROUND, Math.ceil((highest + 1) / ROUND) * ROUND];
  const y = (rating: number): number => BOTTOM - ((rating - low) / (high - low)) * (BOTTOM - TOP);
  const line = values.map((rating, index) => `${LEFT + (index / history.length) * (RIGHT - LEFT)} ${y(rating)}`);
  return (
    <svg
      class="rating-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t.chart(history.length, first, last, lowest, highest)}
    >
      <path class="rating-area" d={`M${LEFT} ${BOTTOM}L${line.join("L")}V${BOTTOM}z`} />
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating} transform={`translate(${LEFT} ${y(rating)})`}>
          <path class="rating-rule" d={`M0 0H${RIGHT - LEFT}`} />
          <text x="-6" y="4">
            {rating}
          </text>
        </g>
      ))}
      <path class="rating-line" d={`M${line.join("L")}`} />
      <circle cx={RIGHT} cy={y(last)} r="4.5" />
    </svg>
  );
}

function History({ history }: { history: RatingPoint[] }): VNode {
  return (
    <details>
      <summary>{t.asTable}</summary>
      <table class="rating-history small">
        <thead>
          <tr>
            <th scope="col">{t.when}</th>
            <th scope="col">{t.change}</th>
            <th scope="col">{t.rating}</th>
          </tr>
        </thead>
        <tbody>
          {[...history].reverse().map(({ endedAt, change, rating }, index) => (
            <tr key={index}>
              <td>{dateTime(endedAt)}</td>
              <td>{signed(change)}</td>
              <td>{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function RatingCard({ game, rating, provisional, games, history }: GameRating): VNode {
  return (
    <section class="card rating-card" data-game={game}>
      <div class="row">
        <h2 class="grow">{t.ratingIn(GAMES[game].t.name)}</h2>
        <p class="display rating-now">
          <Rating rating={rating} provisional={provisional} />
        </p>
      </div>
      <p class="small muted">
        {t.duels(games)} {provisional && t.provisionalHint}
      </p>
      <Chart history={history} />
      <History history={history} />
    </section>
  );
}
