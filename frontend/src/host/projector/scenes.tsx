/** What the hall sees in each phase. */

import { Check, Smartphone } from "lucide-preact";
import { useQuery } from "@/api/useQuery";
import { Countdown } from "@/games/Countdown";
import { keysOf, type Leader, type Slide } from "@/games/fragments";
import { Leaders } from "@/games/Leaders";
import { Shape } from "@/games/Shape";
import { SlideHead } from "@/games/SlideHead";
import { formatList, formatNumber, isolate } from "@/i18n";
import { t } from "@/i18n/games";
import { t as play } from "@/i18n/play";
import { Bars } from "@/ui/Bars";
import { Lantern } from "@/ui/Lantern";
import { sounds } from "@/ui/sounds";
import { type LiveGame, QrCode } from "./operations";

const LAST_SECONDS = 5;
const MOST_BARS = 6;

export const joinAddress = ({ joinUrl }: LiveGame) => joinUrl.replace(/^https?:\/\/|\/\d+$/g, "");

export function Lobby({ game }: { game: LiveGame }) {
  const qrCode = useQuery(QrCode, { id: game.id }).data?.game?.joinQrCode;
  const names = (teamId?: string) => (
    <ul class="projector-names plain-list">
      {game.newcomers
        .filter(({ team }) => team?.id === teamId)
        .map(({ id, nickname }) => (
          <li key={id}>
            <bdi>{nickname}</bdi>
          </li>
        ))}
    </ul>
  );
  return (
    <>
      <h1>
        <bdi>{game.title}</bdi>
      </h1>
      <div class="projector-join">
        <div>
          <p>
            {t.joinAt} <b dir="ltr">{joinAddress(game)}</b>
          </p>
          <p class="soft">{t.pin}</p>
          <p class="projector-pin numeric" dir="ltr">
            {game.pin.slice(0, 3)}
            <span>{game.pin.slice(3)}</span>
          </p>
        </div>
        {qrCode && <img src={qrCode} alt={t.qr} />}
      </div>
      <p class="soft" role="status">
        {game.stage.participantCount ? t.players(game.stage.participantCount) : t.waiting}
      </p>
      <div class="projector-crowd">
        {game.teams.length
          ? game.teams.map(({ id, name, memberCount }) => (
              <section key={id}>
                <b>
                  <bdi>{name}</bdi> · {formatNumber(memberCount)}
                </b>
                {names(id)}
              </section>
            ))
          : names()}
      </div>
    </>
  );
}

function Options({ game: { stage, phase }, slide }: { game: LiveGame; slide: Slide }) {
  const keys = stage.reveal?.correctOptions.map(({ id }) => id) ?? [];
  return (
    <ul class="tiles">
      {slide.options.map(({ id, text }, place) => {
        const count = stage.tallies.find(({ option }) => option?.id === id)?.count ?? 0;
        return (
          <li
            key={id}
            class="tile"
            data-wrong={keys.length > 0 && !keys.includes(id)}
            style={{ "--share": count / (stage.answerCount || 1) }}
          >
            <Shape place={place} />
            <bdi>{text}</bdi>
            {keys.includes(id) && <Check class="projector-key" role="img" aria-label={play.rightAnswer} />}
            {phase === "REVEAL" && <b class="projector-count numeric">{formatNumber(count)}</b>}
          </li>
        );
      })}
    </ul>
  );
}

function Spread({ game: { stage } }: { game: LiveGame }) {
  const keys = stage.reveal ? keysOf(stage.reveal) : [];
  const bars = [
    ...stage.ideas.map(({ text, votes }) => ({ label: text, value: votes })),
    ...stage.tallies.map(({ text, count }) => ({ label: text, value: count })),
  ];
  return (
    <div class="projector-panel">
      {keys.length > 0 && (
        <p class="projector-answer">
          <Check /> {formatList(keys.map(isolate))}
        </p>
      )}
      <Bars bars={bars.slice(0, MOST_BARS)} />
    </div>
  );
}

export function Question({ game, slide }: { game: LiveGame; slide: Slide }) {
  const { phase, stage } = game;
  const isOpen = phase === "ANSWERING" || phase === "VOTING";
  const prompt = phase === "VOTING" ? t.voteOnPhones : slide.kind === "BRAINSTORM" ? t.ideasOnPhones : t.onPhones;
  return (
    <>
      <div class="projector-status">
        {phase !== "REVEAL" && (
          <Countdown {...stage} onSecond={(left) => isOpen && left > 0 && left <= LAST_SECONDS && sounds.tick()} />
        )}
        <span class="soft">{play.slideOf(slide.position, stage.slideCount)}</span>
        {phase !== "PREVIEW" && (
          <b>
            {t.answers(stage.answerCount)}
            {!!stage.reveal && keysOf(stage.reveal).length > 0 && ` · ${t.rightCount(stage.correctCount ?? 0)}`}
          </b>
        )}
      </div>
      <SlideHead slide={slide} />
      {stage.reveal?.explanation && (
        <p class="projector-explanation" dir="auto">
          {stage.reveal.explanation}
        </p>
      )}
      {slide.options.length > 0 && <Options game={game} slide={slide} />}
      {!slide.options.length && phase === "REVEAL" && <Spread game={game} />}
      {phase === "VOTING" && (
        <ul class="projector-names plain-list">
          {stage.ideas.map(({ id, text }) => (
            <li key={id}>
              <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
      {!slide.options.length && isOpen && (
        <p class="projector-panel">
          <span>
            <Smartphone /> {prompt}
          </span>
        </p>
      )}
    </>
  );
}

const boardOf = ({ stage }: LiveGame) => (stage.teamLeaders.length ? stage.teamLeaders : stage.leaders);

export function Scoreboard({ game }: { game: LiveGame }) {
  return (
    <>
      <h1>{play.board}</h1>
      <div class="projector-board">
        <Leaders leaders={boardOf(game).slice(0, 6)} showsGain />
      </div>
    </>
  );
}

const Step = ({ leader: { rank, name, score } }: { leader: Leader }) => (
  <li data-rank={rank}>
    <bdi>{name}</bdi>
    <div>
      <span class="numeric">{formatNumber(rank)}</span>
      <b class="numeric">{formatNumber(score)}</b>
    </div>
  </li>
);

export function Podium({ game }: { game: LiveGame }) {
  const top = boardOf(game).slice(0, 3);
  return (
    <>
      <h1>{top.length ? t.podium : play.gameOver}</h1>
      {top.length ? (
        <ol class="podium plain-list">
          {top.map((leader) => (
            <Step key={leader.id} leader={leader} />
          ))}
        </ol>
      ) : (
        <div class="projector-board">
          <Lantern size={12} />
        </div>
      )}
    </>
  );
}
