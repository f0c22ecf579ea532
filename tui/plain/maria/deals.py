"""Deals in plain text: hearing and answering them, and drawing one up a term at a time."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import counted
from engine.maria.advanced.view import AdvancedView
from engine.maria.deals.view import TermView
from engine.maria.queries.deals import deal_form
from tui.games.maria.advanced.deal_words import ABOUT, DEEDS, KINDS, counter_words, deal_rows
from tui.plain.game_talk import GameTalk
from tui.plain.question import Entry, Question
from tui.plain.speech import sentences, unstyled
from tui.play.drafts.maria.deal import DealDraft, deal_actions


def list_deals(talk: GameTalk, rest: str) -> None:
    view: AdvancedView = talk.view
    for noun, deals in (("Offer", view.offers), ("Deal", view.deals)):
        talk.say(*(sentences(*map(unstyled, deal_rows(deal, noun))) for deal in deals))
    if not (view.offers or view.deals):
        talk.say("No deal is in force.", ABOUT)
    entries = []
    for seat, option in deal_actions(view, talk.own_seats, talk.session.present):
        verb, number = option.split()
        label = f"{DEEDS[verb]} {number}, for {talk.names((seat,))}"
        entries.append(Entry(label, partial(talk.act_freely, seat, option), (option, verb)))
    if entries:
        talk.ask(Question("Do what?", entries, "Or type back"))
    elif talk.own_seats:
        talk.say("Type propose to offer one.")


def propose(talk: GameTalk, rest: str) -> None:
    if not talk.own_seats:
        raise BadInputError("You have no seat to make a deal for now.")
    seat = talk.own_seats[0]
    if rest:
        talk.act_freely(seat, f"propose {rest}")
        return
    form = deal_form(talk.view, seat)
    if form.refusal:
        raise BadInputError(talk.refused(form.refusal))
    draft = DealDraft.begin(talk.table, seat, form, talk.shell.studies)
    entries = [
        Entry(
            "Yourself" if partner.own else talk.names(partner.seats),
            _Questions(talk, replace(draft, partner=partner)).ask_kind,
            partner.seats,
        )
        for partner in form.partners
    ]
    left = f"You have {counted(form.proposals_left, 'proposal')} left this turn"
    talk.ask(Question(sentences(left, "A deal with whom?"), entries, "Or type back"))


@dataclass(frozen=True, slots=True)
class _Questions:
    talk: GameTalk
    draft: DealDraft

    def _with(self, term: TermView) -> _Questions:
        return _Questions(self.talk, self.draft.with_term(term))

    def ask_kind(self) -> None:
        if self.draft.partner.refusal:
            raise BadInputError(self.talk.refused(self.draft.partner.refusal))
        kinds = dict.fromkeys(term.kind for term in self.draft.unused_terms)
        entries = [Entry(KINDS[kind], partial(self._ask_parties, kind), (kind,)) for kind in kinds]
        self.talk.ask(Question("What kind of term?", entries))

    def _ask_parties(self, kind: str) -> None:
        groups: dict[tuple[str, str], list[TermView]] = {}
        for term in self.draft.unused_terms:
            if term.kind == kind:
                groups.setdefault((term.by, term.to), []).append(term)
        names = self.talk.reporter.presenter.short_names
        entries = [
            Entry(f"By {names[by]}, to {names[to]}", partial(self._ask_term, terms))
            for (by, to), terms in groups.items()
        ]
        self.talk.ask(Question("Given by whom?", entries))

    def _ask_term(self, terms: list[TermView]) -> None:
        if len(terms) == 1:
            self._with(terms[0]).review()
        else:
            entries = [Entry(term.text, self._with(term).review) for term in terms]
            self.talk.ask(Question("Which?", entries))

    def _ask_last_turn(self) -> None:
        def take(numbers: list[int]) -> None:
            if len(numbers) > 1 or numbers[0] not in turns:
                raise BadInputError(how)
            _Questions(self.talk, replace(self.draft, last_turn=numbers[0])).review()

        turns = self.draft.form.last_turns
        how = f"Give a turn from {turns[0]} to {turns[-1]}"
        self.talk.ask(Question("Until which turn do the promises last?", how=how, several=take))

    def review(self) -> None:
        talk, partner = self.talk, self.draft.partner
        if refusal := self.draft.refusal:
            raise BadInputError(talk.refused(refusal))
        if self.draft.awaits_forecast:
            talk.awaits_worker = True
            self.draft.sound_out(then=self._sounded)
            return
        entries = [
            Entry(
                "Propose it. Once agreed, it binds",
                partial(talk.act_freely, self.draft.seat, self.draft.option),
            ),
            Entry("Change how long the promises last", self._ask_last_turn),
        ]
        if self.draft.has_room:
            entries.append(Entry("Add a term", self.ask_kind))
        verdict = ""
        if forecast := self.draft.forecast:
            answer = "accept" if forecast.accepts else f'refuse: "{forecast.reason}"'
            verdict = f"{talk.names((partner.seat,))} is likely to {answer}"
            if forecast.counter:
                lead = "Ask for a better price" if forecast.accepts else "Win it over"
                changed = _Questions(talk, self.draft.countered())
                entries.append(Entry(f"{lead}: {counter_words(self.draft)}", changed.review))
        entries.append(Entry("Drop this deal", lambda: None))
        terms = (term.drafted(self.draft.last_turn) for term in self.draft.terms)
        talk.ask(Question(sentences("The deal:", *terms, verdict), entries))

    def _sounded(self) -> None:
        self.talk.awaits_worker = False
        with suppress(BadInputError):  # Play has gone on elsewhere, and the deal is off.
            self.review()
