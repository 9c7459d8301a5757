"""The part of the pipeline that needs no index and no network: sentences, languages, rules and templates."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bias_agent.checker import Checker
from bias_agent.collector import long_lived
from bias_agent.detect.allowed import AllowedPhrases
from bias_agent.detect.brackets import keep_translations
from bias_agent.detect.context import Context, Passage
from bias_agent.detect.draft import Draft, Sentence
from bias_agent.detect.languages import Languages
from bias_agent.detect.lists import listings
from bias_agent.detect.result import build_result, main_language
from bias_agent.detect.splitting import sentences_of
from bias_agent.edits.swap import swap_sentence
from bias_agent.errors import ConfigError, InputError, InputTypeError
from bias_agent.grammar.clauses import Clause, read_clauses
from bias_agent.grammar.frames import Frame
from bias_agent.grammar.parse import Parse, Word
from bias_agent.grammar.ruleset import rule_names
from bias_agent.packs.registry import Packs
from bias_agent.settings import MAX_TEXT_LENGTH, Config
from bias_agent.text.langid import Identifier
from bias_agent.types import UNDETERMINED, AnalysisResult, Edit, Explanation, Suggestion, apply_edits


class Engine:
    def __init__(self, config: Config) -> None:
        self.packs = Packs(config)
        self._disabled = frozenset(config.disable)
        self._allowed = AllowedPhrases(config.allow)
        self._checkers: dict[str, Checker] = {}
        self._config = config
        self._unrestricted: Engine | None = None
        self.languages = Languages(self.packs)
        self._loading = threading.Lock()
        if self._disabled:
            self._check_disabled()

    @property
    def identifier(self) -> Identifier:
        return self.languages.identifier

    def checker(self, code: str) -> Checker:
        """A language's compiled pack, built on first use."""
        if code not in self._checkers:
            with self._loading, long_lived():
                if code not in self._checkers:
                    is_foreign = partial(self._is_foreign, code)
                    self._checkers[code] = Checker(self.packs.get(code), self._disabled, self._allowed, is_foreign)
        return self._checkers[code]

    def split(self, text: object, language: object = None) -> Draft:
        """The text's sentences, each with its language and its quoted speech, and no findings yet.

        It takes any object and checks it here, since compiled code would refuse a wrong type with a bare TypeError.
        """
        if not isinstance(text, str):
            raise InputTypeError(f"text must be a string, not {type(text).__name__}")
        if len(text) > MAX_TEXT_LENGTH:
            raise InputError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}, so split it")
        code = self.packs.resolve(language)
        draft = Draft(text, sentences_of(text, code or UNDETERMINED, self.packs), code)
        self.languages.assign(draft)
        return draft

    def draft(self, text: object, language: object = None) -> Draft:
        """The text's sentences with the rules' findings and the templates' proposals."""
        draft = self.split(text, language)
        passage: Passage | None = None
        for index, sentence in enumerate(draft.sentences):
            if sentence.language != UNDETERMINED:
                checker = self.checker(sentence.language)
                if checker.rules.waking.wakes(sentence.masked):
                    passage = passage or Passage(draft, self._parse)
                    checker.check(sentence, Context(passage, index))
                    if sentence.findings and "(" in sentence.masked:
                        keep_translations(sentence, self._check_translation)
        if passage is not None and len(draft.sentences) > 1:
            for head, items in listings(draft.sentences):
                sentence = draft.sentences[head]
                if self._wakes(sentence):
                    self.checker(sentence.language).check_list(Context(passage, head), items)
        return draft

    def finish(self, draft: Draft) -> AnalysisResult:
        language = main_language(draft)
        return build_result(draft, language, self.packs.name(language))

    def propose(
        self, sentence: Sentence, rewritten: str, findings: Sequence[Explanation], made_by: str
    ) -> tuple[list[Edit], list[str]]:
        """Verify a whole new sentence: its edits and no faults, or no edits and the faults in plain English."""
        return self.checker(sentence.language).verify(sentence, rewritten, findings, made_by)

    def words(self, sentence: Sentence) -> list[Word]:
        if sentence.language == UNDETERMINED:
            return []
        return list(self.checker(sentence.language).parse(sentence).placed(sentence.start))

    def clauses(self, sentence: Sentence, parse: Parse | None = None) -> list[Clause]:
        """Their places count the sentence's `words`."""
        if sentence.language == UNDETERMINED:
            return []
        return read_clauses(self.checker(sentence.language).finder.labels(parse or self._parse(sentence)))

    def frames(self, sentence: Sentence) -> list[Frame]:
        return self.checker(sentence.language).finder.frames(self._parse(sentence)) if self._wakes(sentence) else []

    def rulings(self, draft: Draft, index: int) -> list[str]:
        """For a pack's author: each frame of a sentence, and the row of the policy that decided it."""
        sentence = draft.sentences[index]
        if not self._wakes(sentence):
            return []
        parse, context = self._parse(sentence), Context(Passage(draft, self._parse), index)
        finder = self.checker(sentence.language).finder
        return [ruling.describe(parse) for ruling in finder.rulings(finder.labels(parse), context)]

    def suggest(self, sentence: Sentence) -> list[Suggestion]:
        """The remedies for a claim that the rules did not find."""
        return self.checker(sentence.language).suggester.last_resorts(sentence.text)

    def glosses(self, sentence: Sentence) -> dict[str, str]:
        """English meanings of the sentence's listed words and phrases."""
        entries = [(word.text, word.entry) for word in self.words(sentence) if word.entry and word.entry.gloss]
        return {
            entry.word if " " in entry.word else text: entry.gloss
            for text, entry in entries
            if entry.category != "function" and entry.gloss != entry.word
        }

    def allows(self, sentence: Sentence, start: int, end: int) -> bool:
        """Whether the config allows a phrase that covers this span of the text."""
        inside = [index for index, word in enumerate(self.words(sentence)) if word.start < end and start < word.end]
        return bool(inside) and self._allowed.cover(
            self.checker(sentence.language).parse(sentence), inside[0], inside[-1] + 1
        )

    def switched_off(self, sentence: Sentence, start: int, end: int) -> bool:
        """Whether this span of the text is the business of a rule that the config disables."""
        if not self._disabled or sentence.language == UNDETERMINED:
            return False
        if self._unrestricted is None:
            self._unrestricted = Engine(self._config.model_copy(update={"disable": ()}))
        trial = replace(sentence, findings=[])
        self._unrestricted.checker(sentence.language).check(trial, lambda _: ())
        pack = self.packs.get(sentence.language)
        return any(
            not self._disabled.isdisjoint(rule_names(pack, pack.rules[finding.rule_id]))
            for finding in trial.findings
            if finding.start < end and start < finding.end
        )

    def swap_gender(self, text: str, language: object = None) -> tuple[str, list[str]]:
        """The text with each gendered word turned into its opposite, and a warning for each that could not be."""
        edits, warnings = [], []
        for sentence in self.split(text, language).sentences:
            if sentence.language == UNDETERMINED:
                warnings.append("A sentence in a language that has no pack was not swapped.")
                continue
            checker = self.checker(sentence.language)
            swapped, kept = swap_sentence(checker.rules, sentence.text, checker.parse(sentence))
            edits.append(Edit(start=sentence.start, end=sentence.end, replacement=swapped, made_by="swap"))
            warnings += [f"“{word}” could not be swapped safely." for word in kept]
        return apply_edits(text, edits), list(dict.fromkeys(warnings))

    def _check_translation(self, bracket: Sentence) -> bool:
        outer, bracket.language = bracket.language, self.identifier.identify([bracket.masked])[0]
        if bracket.language == outer or not self._wakes(bracket):
            return False
        self.checker(bracket.language).check(bracket, lambda _: ())
        return True

    def _parse(self, sentence: Sentence) -> Parse:
        return self.checker(sentence.language).parse(sentence)

    def _wakes(self, sentence: Sentence) -> bool:
        return sentence.language != UNDETERMINED and self.checker(sentence.language).rules.waking.wakes(sentence.masked)

    def _is_foreign(self, code: str, text: str) -> bool:
        return self.identifier.differs(text, code)

    def _check_disabled(self) -> None:
        packs = [self.packs.get(code) for code in self.packs.codes()]
        if unknown := self._disabled.difference(*(rule_names(p, rule) for p in packs for rule in p.rules.values())):
            raise ConfigError(
                f"config: disable: no rule is called {min(unknown)!r}; `bias-agent packs rules` lists them"
            )
