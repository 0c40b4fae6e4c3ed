"""What the house holds, and the phrases for it. The last word of a phrase bears the concept."""

ROOMS = ("kitchen", "lounge", "bedroom", "nursery", "study", "garden")
# With the room in which each piece stands.
FURNITURE = {
    "fridge": "kitchen",
    "sideboard": "kitchen",
    "kitchen_table": "kitchen",
    "kitchen_chair": "kitchen",
    "coffee_table": "lounge",
    "sofa": "lounge",
    "double_bed": "bedroom",
    "wardrobe": "bedroom",
    "bunk": "nursery",
    "desk": "study",
    "desk_chair": "study",
    "bench": "garden",
}
MALES = ("John", "Mark", "Tom", "Bill", "Fred")
FEMALES = ("Gina", "Mary", "Lucy", "Anna", "Rose")
ACTORS = (*MALES, *FEMALES)

RAW_FOOD = ("rice", "pasta", "eggs")
FOOD = (*RAW_FOOD, "yoghurt", "apple", "orange")
DRINKS = ("whole_milk", "skimmed_milk", "orange_juice", "water")
READING = ("novel", "atlas", "newspaper")
TOYS = ("ball", "doll")
OBJECTS = (*FOOD, *DRINKS, *READING, *TOYS)

BEDS = ("double_bed", "bunk", "sofa")
SEATS = (*BEDS, "kitchen_chair", "desk_chair", "bench")
CUPBOARDS = ("fridge", "sideboard", "wardrobe")
SURFACES = ("kitchen_table", "coffee_table", "desk")
STORAGE = (*CUPBOARDS, *SURFACES)

_WITH_OWN_WORD = (*ROOMS, *FURNITURE, *OBJECTS)
# What each phrase may mean.
PHRASES: dict[str, tuple[str, ...]] = {
    **{actor.lower(): (actor,) for actor in ACTORS},
    **{f"the {name}": (name,) for name in _WITH_OWN_WORD if "_" not in name},
    **{f"some {name}": (name,) for name in ("rice", "pasta", "eggs", "yoghurt", "water")},
    "the father": ("John",),
    "the mother": ("Gina",),
    "the grandfather": ("Fred",),
    "the grandmother": ("Rose",),
    "the juice": ("orange_juice",),
    "some juice": ("orange_juice",),
    "the couch": ("sofa",),
    "he": MALES,
    "him": MALES,
    "she": FEMALES,
    "her": FEMALES,
    "the man": ("John", "Bill", "Fred"),
    "the woman": ("Gina", "Anna", "Rose"),
    "the adult": ("John", "Bill", "Fred", "Gina", "Anna", "Rose"),
    "the brother": ("Mark", "Tom"),
    "the sister": ("Mary", "Lucy"),
    "the child": ("Mark", "Tom", "Mary", "Lucy"),
    "it": OBJECTS,
    "the one": OBJECTS,
    "the milk": ("whole_milk", "skimmed_milk"),
    "some milk": ("whole_milk", "skimmed_milk"),
    "the orange": ("orange", "orange_juice"),
    "the fruit": ("apple", "orange"),
    "the book": ("novel", "atlas"),
    "the toy": TOYS,
    "the table": ("kitchen_table", "coffee_table"),
    "the chair": ("kitchen_chair", "desk_chair"),
    "the bed": ("double_bed", "bunk"),
    "there": ROOMS,
}
# Phrases that suit only a template with this text in it, and only in that slot.
ONLY_IN = {
    "he": "{agent}",
    "she": "{agent}",
    "him": "{recipient}",
    "her": "{recipient}",
    "the one": "{thing} from",
    "there": "in {room}",
}
