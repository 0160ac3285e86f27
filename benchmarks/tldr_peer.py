"""sumy and rouge-score, for benchmarks/tldr.py. It runs in their own environment: JSON in, JSON out."""

import json
import sys
import time
from statistics import mean

from nltk import word_tokenize
from rouge_score.rouge_scorer import RougeScorer
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.nlp.tokenizers import Tokenizer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

METHODS = {
    "lsa": LsaSummarizer,
    "textrank": TextRankSummarizer,
    "lexrank": LexRankSummarizer,
    "luhn": LuhnSummarizer,
    "sumbasic": SumBasicSummarizer,
}
FIGURES = ("rouge1", "rouge2", "rougeL")


class Words:
    """sumy's own word splitting, less the sentence model that it has no use for here."""

    def to_words(self, sentence: str) -> tuple[str, ...]:
        return tuple(filter(Tokenizer._is_word, word_tokenize(sentence, preserve_line=True)))


def summarize(method: str, documents: list[list[str]], count: int) -> dict[str, object]:
    summarizer = METHODS[method](Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    started = time.process_time()
    summaries = []
    for sentences in documents:
        document = ObjectDocumentModel([Paragraph([Sentence(sentence, Words()) for sentence in sentences])])
        summaries.append(" ".join(map(str, summarizer(document, count))))
    return {"summaries": summaries, "seconds": time.process_time() - started}


def rouge(summaries: list[str], references: list[list[str]]) -> list[list[float]]:
    """Each summary's F1 figures, as the mean over its references."""
    scorer = RougeScorer(FIGURES, use_stemmer=True)
    scores = [[scorer.score(each, summary) for each in own] for summary, own in zip(summaries, references, strict=True)]
    return [[mean(score[figure].fmeasure for score in own) for figure in FIGURES] for own in scores]


if __name__ == "__main__":
    json.dump({"summarize": summarize, "rouge": rouge}[sys.argv[1]](**json.load(sys.stdin)), sys.stdout)
