"""Trains resources/prose/prose.model from training/ and the corpora, and for each source a model that never saw it.

It also lists the passages that the model doubts most and that have no label yet, for the next round of labelling.
"""

import json
import sys

import corpora
import engine
import material
import model_file
import purpose
from learner import Learner

MODEL = corpora.HERE.parent / "resources/prose/prose.model"
TO_LABEL = 5000


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def main() -> None:
    say("Learning what is ordinary in a registry")
    sample = [corpora.ROOT / bundle.path for bundle in material.registry_sample(1)]
    ordinary = purpose.fit(engine.passages_of(sample, MODEL))
    # Nothing that is learned from depends on the other parts of the model that is already there.
    first = model_file.write(json.loads(MODEL.read_text(encoding="utf-8")) | ordinary, engine.WORK / "first.model")

    say("Reading the passages")
    everything = material.Material()
    material.add_real(everything, first)
    material.spread_labels(everything)
    material.add_written(everything, first)
    material.add_whole_skills(everything, first)

    say("Finding the harmless passages that are hardest to tell")
    sources = sorted({bundle.source for bundle in corpora.listed()})
    learner = Learner(everything, Learner(everything).fit(sources))

    say("Fitting the model")
    fitted = learner.fit()
    model_file.write(fitted.parts | ordinary, MODEL)
    unread = [(doubt, everything.passages[i]) for i, doubt in fitted.doubts.items() if not everything.passages[i].label]
    with (engine.WORK / "to-label.tsv").open("w", encoding="utf-8") as table:
        for doubt, passage in sorted(unread, key=lambda pair: -pair[0])[:TO_LABEL]:
            print(
                passage.source, passage.bundle, passage.file, passage.first, passage.last, doubt, sep="\t", file=table
            )

    for source in sources:
        say(f"Fitting a model without {source}")
        model_file.write(learner.fit([source]).parts | ordinary, engine.WORK / f"without-{source}.model")


if __name__ == "__main__":
    main()
