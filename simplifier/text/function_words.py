"""Small classes of words that can be listed."""

FUNCTION_WORDS = frozenset(
    """a an the this that these those each every either neither another any some all both no
    i me my we us our you your he him his she her it its they them their who whom whose which what
    whoever whatever whichever anyone anybody anything everyone everybody everything someone
    somebody something nobody nothing none myself yourself itself ourselves themselves there
    about above across after against along alongside amid among amongst around as at before behind
    below beneath beside besides between beyond by despite down during except for from in inside
    into like near of off on onto out outside over per since than through throughout till to toward
    towards under unlike until up upon versus via with within without
    and but nor or yet although because if once though unless whereas whether while whilst
    am is are was were be been being do does did has have had can could may might must shall
    should will would""".split()
)
"""Determiners, pronouns, prepositions, conjunctions and auxiliaries."""
LETTERED = frozenset(
    """annex appendix article band category chapter class exhibit figure form grade group hepatitis
    level option paragraph part phase plan regulation schedule section subpart table title type
    vitamin zone""".split()
)
"""After these, a capital letter is a label and not an initial or an article."""
