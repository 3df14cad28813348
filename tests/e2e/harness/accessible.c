#include "e2e/harness/accessible.h"

#define CALL_TIMEOUT_MS 120000
#define ROLE_SWITCH 130 /* from at-spi2-core 2.56 */

/* Returns the first value of the reply, or NULL if the object is gone. */
static GVariant *
call (const TcDesktop *desktop, const TcAccessible *object, const char *interface,
      const char *method, GVariant *arguments)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      desktop->bus, object->owner, object->path, interface, method, arguments, NULL,
      G_DBUS_CALL_FLAGS_NONE, CALL_TIMEOUT_MS, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static char *
get_text (const TcDesktop *desktop, const TcAccessible *object, const char *property)
{
  g_autoptr (GVariant) boxed =
      call (desktop, object, "org.freedesktop.DBus.Properties", "Get",
            g_variant_new ("(ss)", ATSPI_DBUS_INTERFACE_ACCESSIBLE, property));
  g_autoptr (GVariant) text = boxed != NULL ? g_variant_get_variant (boxed) : NULL;

  return text != NULL ? g_variant_dup_string (text, NULL) : NULL;
}

/* Newer versions of GTK name a menu item only by a relation to its label, as Orca expects. */
static char *
get_name (const TcDesktop *desktop, const TcAccessible *object)
{
  g_autofree char *name = get_text (desktop, object, "Name");
  g_autoptr (GVariant) relations = NULL;

  if (g_strcmp0 (name, "") == 0 && object->role == ATSPI_ROLE_MENU_ITEM)
    relations = call (desktop, object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetRelationSet", NULL);
  for (gsize i = 0; relations != NULL && i < g_variant_n_children (relations); i++)
    {
      g_autoptr (GVariant) targets = NULL;
      TcAccessible label;
      guint32 type;

      g_variant_get_child (relations, i, "(u@a(so))", &type, &targets);
      if (type == ATSPI_RELATION_LABELLED_BY && g_variant_n_children (targets) > 0)
        {
          g_autoptr (GVariant) text = NULL;

          g_variant_get_child (targets, 0, "(&s&o)", &label.owner, &label.path);
          text = call (desktop, &label, ATSPI_DBUS_INTERFACE_TEXT, "GetText",
                       g_variant_new ("(ii)", 0, -1));
          return text != NULL ? g_variant_dup_string (text, NULL) : NULL;
        }
    }
  return g_steal_pointer (&name);
}

/* Returns one role for those that differ between versions of GTK. */
static AtspiRole
get_role (const TcDesktop *desktop, const TcAccessible *object)
{
  g_autoptr (GVariant) role =
      call (desktop, object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetRole", NULL);

  switch (role != NULL ? g_variant_get_uint32 (role) : ATSPI_ROLE_INVALID)
    {
    case ATSPI_ROLE_INVALID:
      return ATSPI_ROLE_INVALID;
    case ATSPI_ROLE_FILLER:
    case ATSPI_ROLE_GROUPING:
      return ATSPI_ROLE_PANEL;
    case ATSPI_ROLE_CHECK_MENU_ITEM:
    case ATSPI_ROLE_RADIO_MENU_ITEM:
      return ATSPI_ROLE_MENU_ITEM;
    case ATSPI_ROLE_TOGGLE_BUTTON:
      return ATSPI_ROLE_PUSH_BUTTON;
    case ROLE_SWITCH:
      return ATSPI_ROLE_CHECK_BOX;
    default:
      return g_variant_get_uint32 (role);
    }
}

gboolean
tc_accessible_is (const TcDesktop *desktop, const TcAccessible *self, AtspiStateType state)
{
  g_autoptr (GVariant) states =
      call (desktop, self, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetState", NULL);
  guint32 word = 0;

  if (states != NULL)
    g_variant_get_child (states, state / 32, "u", &word);
  return (word >> state % 32 & 1) != 0;
}

char *
tc_accessible_get_description (const TcDesktop *desktop, const TcAccessible *self)
{
  return get_text (desktop, self, "Description");
}

void
tc_accessible_print_tree (const TcDesktop *desktop)
{
  g_autoptr (GPtrArray) objects = tc_accessible_list (desktop, NULL, TC_ANY_ROLE, "?*", G_MAXUINT);

  for (guint i = 0; i < objects->len; i++)
    {
      const TcAccessible *object = objects->pdata[i];
      g_autoptr (GVariant) role =
          call (desktop, object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetRoleName", NULL);

      g_printerr ("%s: %s%s\n", role != NULL ? g_variant_get_string (role, NULL) : "", object->name,
                  tc_accessible_is (desktop, object, ATSPI_STATE_FOCUSED) ? " (focused)" : "");
    }
}

typedef struct
{
  AtspiRole role;
  const char *pattern;
  guint limit;
  GPtrArray *found;
} Search;

/* Each question is a round trip, so only objects of the right role are asked their name. */
static void
search_below (const TcDesktop *desktop, const TcAccessible *parent, const Search *search)
{
  g_autoptr (GVariant) children =
      call (desktop, parent, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = children != NULL ? g_variant_n_children (children) : 0;
       i > 0 && search->found->len < search->limit; i--)
    {
      g_autoptr (TcAccessible) child = g_new0 (TcAccessible, 1);

      g_variant_get_child (children, i - 1, "(so)", &child->owner, &child->path);
      child->role = get_role (desktop, child);
      if (child->role != ATSPI_ROLE_LABEL && child->role != ATSPI_ROLE_TABLE_CELL)
        search_below (desktop, child, search);
      if (search->found->len == search->limit
          || (search->role != child->role && search->role != TC_ANY_ROLE))
        continue;

      child->name = get_name (desktop, child);
      if (child->name != NULL && g_pattern_match_simple (search->pattern, child->name))
        g_ptr_array_insert (search->found, 0, g_steal_pointer (&child));
    }
}

GPtrArray *
tc_accessible_list (const TcDesktop *desktop, const TcAccessible *parent, AtspiRole role,
                    const char *pattern, guint limit)
{
  const TcAccessible root = { (char *) ATSPI_DBUS_NAME_REGISTRY, (char *) ATSPI_DBUS_PATH_ROOT };
  const Search search = { role, pattern, limit,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) tc_accessible_free) };

  search_below (desktop, parent != NULL ? parent : &root, &search);
  return search.found;
}

TcAccessible *
tc_accessible_find (const TcDesktop *desktop, AtspiRole role, const char *pattern)
{
  g_autoptr (GPtrArray) list = tc_accessible_list (desktop, NULL, role, pattern, 1);

  return list->len > 0 ? g_ptr_array_steal_index (list, 0) : NULL;
}

void
tc_accessible_free (TcAccessible *self)
{
  g_free (self->owner);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

TcExtents
tc_accessible_get_extents (const TcDesktop *desktop, const TcAccessible *self)
{
  g_autoptr (GVariant) reply = call (desktop, self, ATSPI_DBUS_INTERFACE_COMPONENT, "GetExtents",
                                     g_variant_new ("(u)", ATSPI_COORD_TYPE_WINDOW));
  TcExtents extents;

  g_assert_nonnull (reply);
  g_variant_get (reply, "(iiii)", &extents.x, &extents.y, &extents.width, &extents.height);
  return extents;
}

void
tc_accessible_activate (const TcDesktop *desktop, const TcAccessible *self)
{
  g_autoptr (GVariant) done =
      call (desktop, self, ATSPI_DBUS_INTERFACE_ACTION, "DoAction", g_variant_new ("(i)", 0));

  g_assert_true (done != NULL && g_variant_get_boolean (done));
}

typedef struct
{
  GString *speech;
  char *focus_owner, *focus_path;
} Listener;

static void
listener_free (gpointer data)
{
  Listener *listener = data;

  g_free (listener->focus_owner);
  g_free (listener->focus_path);
  g_free (listener);
}

/* A test can press a key before a new process has reported its first focus. */
static gboolean
may_have_focus (const Listener *listener, const char *owner, const char *path)
{
  return g_strcmp0 (owner, listener->focus_owner) != 0 || g_str_equal (path, listener->focus_path);
}

static void
event_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
          const char *name, GVariant *event, gpointer data)
{
  Listener *listener = data;
  g_autoptr (GVariant) value = NULL;
  const char *detail;
  gint32 is_set;

  g_variant_get (event, "(&siiv*)", &detail, &is_set, NULL, &value, NULL);
  if (g_str_equal (detail, "focused") && is_set)
    {
      g_free (listener->focus_owner);
      g_free (listener->focus_path);
      listener->focus_owner = g_strdup (sender);
      listener->focus_path = g_strdup (path);
    }
  else if (g_str_equal (name, "Announcement")
           || (g_str_equal (detail, "accessible-description")
               && may_have_focus (listener, sender, path)))
    g_string_append_printf (listener->speech, "%s\n", g_variant_get_string (value, NULL));
}

guint
tc_accessible_listen (const TcDesktop *desktop, GString *speech)
{
  /* Newer versions of GTK emit no event until a listener has registered. */
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      desktop->bus, ATSPI_DBUS_NAME_REGISTRY, ATSPI_DBUS_PATH_REGISTRY,
      ATSPI_DBUS_INTERFACE_REGISTRY, "RegisterEvent", g_variant_new ("(sass)", "Object:", NULL, ""),
      NULL, G_DBUS_CALL_FLAGS_NONE, CALL_TIMEOUT_MS, NULL, NULL);
  Listener *listener = g_new0 (Listener, 1);

  g_assert_nonnull (reply);
  listener->speech = speech;
  return g_dbus_connection_signal_subscribe (desktop->bus, NULL, ATSPI_DBUS_INTERFACE_EVENT_OBJECT,
                                             NULL, NULL, NULL, G_DBUS_SIGNAL_FLAGS_NONE, event_cb,
                                             listener, listener_free);
}
