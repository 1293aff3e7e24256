from django.contrib.auth.validators import UnicodeUsernameValidator
from django.utils.translation import gettext_lazy as _

# Without @: a username stands on the boards until a display name is chosen, and boards never show an email.
VALIDATORS = [UnicodeUsernameValidator(r"^[\w.+-]+\Z", _("A username has only letters, digits and . _ + -"))]
