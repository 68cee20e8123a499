"""Train the classifiers of complex words (Kriz et al., section 3.2)."""

from sklearn.ensemble import RandomForestClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def svm(probability: bool = False) -> Pipeline:
    return make_pipeline(StandardScaler(), SVC(probability=probability, random_state=0))


def random_forest() -> RandomForestClassifier:
    return RandomForestClassifier(min_samples_leaf=5, random_state=0)
