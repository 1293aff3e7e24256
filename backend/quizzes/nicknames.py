"""Friendly names for players and teams. Every Arabic noun here is masculine, so any adjective agrees with it."""

from random import Random

_ANIMALS = {
    "en": "Falcon Fox Lion Tiger Dolphin Gazelle Panda Penguin Camel Oryx Hoopoe Otter Rabbit Squirrel Eagle Whale"
    " Peacock Hedgehog Cheetah Swan",
    "ar": "الصقر الثعلب الأسد النمر الدلفين الغزال الباندا البطريق الجمل الحصان الهدهد البلبل الأرنب السنجاب النسر"
    " الحوت الطاووس القنفذ الفهد النورس",
}
_TRAITS = {
    "en": "Swift Clever Brave Happy Golden Silver Calm Bright Mighty Wise Lucky Curious Gentle Nimble Daring Cheerful"
    " Loyal Dazzling Dreamy Bold",
    "ar": "السريع الذكي الشجاع السعيد الذهبي الفضي الهادئ اللامع القوي الحكيم المحظوظ الفطن اللطيف الرشيق المغامر"
    " المرح الوفي المدهش الحالم الجريء",
}
_TEAMS = {
    "en": "Falcons Lanterns Comets Dolphins Palms Tigers Pearls Moons Waves Eagles Stars Knights Dunes Sparks Lions"
    " Sails Peaks Clouds Rockets Oases",
    "ar": "الصقور الفوانيس الشهب الدلافين النخيل النمور اللآلئ الأقمار الأمواج النسور النجوم الفرسان الكثبان البروق"
    " الأسود الأشرعة القمم السحب الصواريخ الواحات",
}


def nickname_draw(language: str, random: Random) -> str:
    language = _known(language)
    animal, trait = random.choice(_ANIMALS[language].split()), random.choice(_TRAITS[language].split())
    return f"{animal} {trait}" if language == "ar" else f"{trait} {animal}"


def team_names(count: int, language: str) -> list[str]:
    return _TEAMS[_known(language)].split()[:count]


def _known(language: str) -> str:
    return "ar" if language.split("-")[0] == "ar" else "en"
