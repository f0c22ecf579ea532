"""What tends to follow a move in the playouts, and what follows it more often than another."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.core.words import counted, listed
from engine.reasons.case import Reason
from engine.reasons.comparing import (
    LEAST_DEALS,
    contrasts,
    counts,
    details,
    gaps,
    in_deals,
)
from engine.reasons.ww2 import reach
from engine.reasons.ww2.facts import (
    CARDS,
    INCOME,
    PIECES,
    POINTS,
    Fact,
    How,
    Traces,
    What,
    amounts,
    map_facts,
)
from engine.reasons.ww2.move import Move
from engine.reasons.ww2.stakes import PRIZE, STAR, clause_for, stake_of
from engine.reasons.ww2.waiting import laid_by, record
from engine.reasons.ww2.words import title, whose
from engine.ww2.card import STATUS
from engine.ww2.countries import Country, piece_in
from engine.ww2.play_step import PlayStep
from engine.ww2.spaces import members, the

_NOTABLE = 0.25  # Of the deals.
_LIKELY = 0.5
_AMOUNTS = {
    POINTS: ("point", ""),
    INCOME: ("point", " of income"),
    PIECES: ("piece", ""),
    CARDS: ("card", ""),
}


def reasons(move: Move, own: Traces, rivals: Sequence[tuple[Move, Traces]]) -> list[Reason]:
    rival = next(iter(rivals), None)
    found = [*_undone(move, own), *_own_cards(move, own)]
    told: set[int] = set()  # A space gets one sentence.
    for card in set(move.cards("take")) - set(move.cards("play")):
        told.update(members(reach.prizes_for(move.after, card)))
    if rival:
        differences = list(_differences(move, own, *rival, told))
        contrasted = bool(differences)
        share = 0.6 if contrasted else 1.0  # What happens tells more than the sum of it.
        differences += (
            Reason(share * each.weight, each.text) for each in _balance(move, own, *rival)
        )
        differences += _passed_up(move, own, rival[0])
        found += differences
        is_thin = move.is_best and rival[0].answer.is_close and not contrasted
        if is_thin or not differences:
            found += _no_difference(move, own, *rival)
    found += _to_come(move, own, rival[1] if rival else [], told)
    for third in rivals[1:]:
        farther = _differences(move, own, *third, told)
        # The runner-up may be the same card, aimed otherwise.
        is_another = rivals[0][0].run[:1] == move.run[:1] != third[0].run[:1]
        found += (Reason((1 if is_another else 0.6) * it.weight, it.text) for it in farther)
        found += _balance(move, own, *third) if is_another else ()
    return found


def _is_notable(count: int, deals: int) -> bool:
    return count >= max(2, _NOTABLE * deals)


def _immediate(move: Move) -> list[Fact]:
    return list(map_facts(move.state.board, move.after.board))


def _undone(move: Move, own: Traces) -> Iterator[Reason]:
    """The reply to fear: the move is foiled, or its gain is taken back."""
    seen, deals = counts(own), len(own)
    for fact in _immediate(move) if seen and not move.declines else ():
        if (fact.what is What.ENTERS) != (fact.country.team is move.you.team):
            continue
        weight = max(2.0, abs(stake_of(move, fact)))
        if _is_notable(foiled := deals - seen[fact], deals):
            yield Reason(
                weight + foiled / deals, f"but a reaction stops it {in_deals(foiled, deals)}"
            )
            continue
        opposite = What.IS_REMOVED if fact.what is What.ENTERS else What.ENTERS
        reply = fact._replace(what=opposite)
        if _is_notable(seen[reply], deals):
            clause = clause_for(move, reply, details(own, reply), again=True)
            weight *= 0.5 + seen[reply] / deals / 2
            text = f"but {clause} {in_deals(seen[reply], deals)}"
            cards = [each.card for each in details(own, reply)]
            if (plays := sum(bool(card and not card.when) for card in cards)) > len(cards) / 2:
                text += f", which {'' if plays == len(cards) else 'mostly '}costs the enemy a turn"
            yield Reason(weight, text)


def _own_cards(move: Move, own: Traces) -> Iterator[Reason]:
    seen, deals, you = counts(own), len(own), move.you
    for card in laid_by(move):
        if used := seen[Fact(What.USES, you, card=card)]:
            text = f"you use it within a round {in_deals(used, deals)}"
            yield Reason(1.2 + 2 * used / deals, text)
    if move.declines and move.decision.reaction:
        for card in map(move.card, move.case.prompt.pool):
            used = seen[Fact(What.USES, you, card=card)]
            if card.kind is not STATUS and _is_notable(used, deals):
                text = f"you still use {card.name} within a round {in_deals(used, deals)}"
                causes = Counter(
                    each.card for each in details(own, Fact(What.USES, you, card=card))
                )
                cause, times = causes.most_common(1)[0]
                if cause and cause in move.state.statuses[cause.owner]:
                    text += (
                        f", {'each time' if times == used else f'in {times}'} against {cause.name}"
                    )
                yield Reason(2.1, text)
    chosen = move.cards("play", "lay")
    next_cards = [
        (fact.card, count)
        for fact, count in seen.most_common()
        if fact.what is What.GOES_ON_WITH and fact.card and fact.card not in chosen
    ]
    if next_cards and move.state.round == 0:
        (card, count), *others = next_cards
        rest = "".join(f", and to {other.name} in {times}" for other, times in others[:1])
        if not others and card.when and (fared := record(move.state, card, "it")):
            rest = f"; {fared}"
        yield Reason(2.45, f"you go on to {card.name} {in_deals(count, deals)}{rest}")


def _differences(
    move: Move, own: Traces, rival: Move, other: Traces, told: set[int]
) -> Iterator[Reason]:
    # What either answer does by itself, or the undoing of it, differs as a matter of course.
    certain = {(each.country, each.space) for each in (*_immediate(move), *_immediate(rival))}
    found = []
    for each in contrasts(own, other):
        stake = stake_of(move, each.fact)
        if not stake or (each.fact.country, each.fact.space) in certain:
            continue
        if (stake * each.gap > 0) == move.is_best:
            is_a_blow = each.fact.what is What.IS_REMOVED and stake * each.swing > 0
            if abs(stake) >= PRIZE or is_a_blow:
                found.append((each.weight(stake), "", each))
        elif abs(stake) >= PRIZE and each.gap > 0 and each.fact.what is not What.WINS:
            # The price of the best, or another's merit.
            found.append((each.weight(stake) * 0.7, "but " if move.is_best else "", each))
    for weight, but, each in sorted(found, key=lambda entry: -entry[0]):
        if each.fact.space not in told:
            told.add(each.fact.space)
            hows = details([*own[: each.deals], *other[: each.deals]], each.fact)
            clause = clause_for(move, each.fact, hows, plain=rival.cards("play", "use"))
            yield Reason(weight, but + each.sentence(clause, title(rival, move)))
        if each.fact.what is What.WINS:  # All else differs for that reason.
            return


def _passed_up(move: Move, own: Traces, best: Move) -> Iterator[Reason]:
    """What the best answer does at once, and this one does not."""
    you, done = move.you, _immediate(move)
    alike = {(each.what, each.space) for each in done}
    gains = [it for it in _immediate(best) if (it.what, it.space) not in alike]
    gains = [each for each in gains if stake_of(best, each) > 0]
    if move.is_best or not gains:
        return
    fact = max(gains, key=lambda each: stake_of(best, each))
    hows, where = details(own, fact), the(fact.space)
    if any(each.at_once for each in hows) or (move.is_open and not own):
        return
    if fact.what is What.IS_REMOVED:
        text = f"leaves {whose(fact.country, you)} {piece_in(fact.space).noun} in {where} standing"
    elif stake_of(best, fact) >= PRIZE or move.declines:
        text = f"passes up {where}"
    else:
        return
    if len(own) >= LEAST_DEALS and len(hows) >= _LIKELY * len(own):
        text += f", so your side spends another move on that {in_deals(len(hows), len(own))}"
    yield Reason(2.95 if stake_of(best, fact) >= PRIZE or move.declines else 1.1, text)


def _balance(move: Move, own: Traces, rival: Move, other: Traces) -> Iterator[Reason]:
    """The sum of it, where the playouts end."""
    found = {name: gap for name, mean in gaps(own, other).items() if (gap := round(mean))}
    if abs(found.get(CARDS, 0)) == 1:  # Any turn may cost that.
        del found[CARDS]
    parts: dict[bool, list[str]] = {True: [], False: []}
    for name, gap in found.items():
        noun, rate = _AMOUNTS[name]
        parts[gap > 0].append(counted(abs(gap), noun) + rate)
    if not parts[move.is_best]:
        return
    word, opposite = ("better", "worse") if move.is_best else ("worse", "better")
    text = f"a round later your side is on average {listed(parts[move.is_best])} {word} off"
    text += f" than after {title(rival, move)}"
    if parts[not move.is_best]:
        text += f", but {listed(parts[not move.is_best])} {opposite}"
    ours, theirs = amounts(move.after, move.you), amounts(rival.after, move.you)
    is_news = any(gap != ours[name] - theirs[name] for name, gap in found.items())
    if move.is_best:
        yield Reason(1.7 if is_news else 0.7, text)
    else:
        yield Reason(2.9 if is_news else 1.05, text)


def _no_difference(move: Move, own: Traces, rival: Move, other: Traces) -> list[Reason]:
    deals = min(len(own), len(other))
    if deals < LEAST_DEALS:
        return [Reason(0, "it changes nothing that can be foreseen")]
    text = f"on balance {deals} deals do not tell it from {title(rival, move)}"
    if move.is_best and rival.answer.is_close:
        return [Reason(2.65, f"it is close, and either will do: {text}")]
    if move.answer.is_close and rival.answer.is_close:
        return [Reason(0.6, text)]
    return [Reason(0.6, f"no one event of the next round explains the gap to {title(rival, move)}")]


def _is_a_follow_up(how: How, you: Country) -> bool:
    return how.at_once and how.card is not None and how.card.owner.team is you.team


def _is_lent(how: How, you: Country) -> bool:
    """Done by a teammate, in the player's own turn."""
    return how.turn is you and how.card is not None and how.card.owner is not you


def _to_come(move: Move, own: Traces, other: Traces, told: set[int]) -> Iterator[Reason]:
    """The player's follow-up in the same turn, and the worst to expect even after the best play."""
    seen, deals, you = counts(own), len(own), move.you
    done = {(each.country, each.space) for each in _immediate(move)}
    likely = [
        (stake_of(move, fact) * count / deals, fact)
        for fact, count in seen.items()
        if _is_notable(count, deals)
        and fact.space not in (-1, *told)
        and (fact.country, fact.space) not in done
    ]
    likely.sort(key=lambda pair: -abs(pair[0]))
    chosen = move.cards("play", "use")
    for stake, fact in likely:
        hows = [each for each in details(own, fact) if _is_a_follow_up(each, you)]
        if stake <= 0 or len(hows) < _NOTABLE * deals:
            continue
        how = Counter(hows).most_common(1)[0][0]
        if how.card in chosen or how not in details(other, fact) or _is_lent(how, you):
            text = f"{clause_for(move, fact, hows)} {in_deals(len(hows), deals)}"
            told.add(fact.space)
            yield Reason(2 + stake / 2, text)
            break
    for stake, fact in likely if move.is_best and isinstance(move.decision, PlayStep) else ():
        is_mine = fact.country is you or fact.what is What.ENTERS
        if stake <= -STAR * _LIKELY and is_mine and seen[fact] >= _LIKELY * deals:
            clause = clause_for(move, fact, details(own, fact))
            yield Reason(-stake / 2.2, f"beware: {clause} {in_deals(seen[fact], deals)}")
            break
