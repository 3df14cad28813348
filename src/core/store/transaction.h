/* The store's side of the thread: a batch of requests, carried out in order and then saved. */

#pragma once

#include "core/store/open-games.h"

typedef enum
{
  TC_REQUEST_OPEN_SLOT, /* slot */
  TC_REQUEST_OPEN_ID,   /* id */
  TC_REQUEST_DEAL,      /* game, slot: a daily board gives its first attempt, if that is kept */
  TC_REQUEST_IMPORT,    /* game, slot: gives the player's own game, if it is the same */
  TC_REQUEST_READ,      /* id */
  TC_REQUEST_BEGIN,     /* game, slot */
  TC_REQUEST_UPDATE,    /* delta */
  TC_REQUEST_ATTEMPTS,  /* attempts */
  TC_REQUEST_DELETE,    /* id */
  TC_REQUEST_RESTORE,   /* id */
  TC_REQUEST_EXPIRE_TRASH,
  TC_REQUEST_SCAN, /* only makes sure that the files are up to date */
  TC_REQUEST_FLUSH,
} TcRequestType;

typedef struct
{
  guint64 deal_hash, id;
} TcAttempt;

typedef struct
{
  TcRequestType type;
  GTask *task; /* may be NULL */
  guint64 id;
  TcSlot slot;  /* also a result */
  TcGame *game; /* also a result */
  TcGameDelta delta;
  GArray *attempts; /* of TcAttempt */

  gboolean repeated; /* another game was played from the same deal */
  GError *error;
} TcRequest;

typedef struct
{
  GPtrArray *requests;
  GString *record_entries;

  TcStoreReport report;
  GBytes *record_log; /* NULL if it has nothing new */
  gboolean records_saved;
  GPtrArray *unsaved_games; /* only after a TC_REQUEST_FLUSH */
  GError *error;            /* the first failure to save */
} TcTransaction;

/* What lasts from one transaction to the next. It serves one thread at a time. */
typedef struct TcStoreState TcStoreState;

void tc_request_free (TcRequest *self);

/* @requests: (transfer full) */
TcTransaction *tc_transaction_new (GPtrArray *requests, const GString *record_entries);
void tc_transaction_free (TcTransaction *self);
void tc_transaction_run (TcTransaction *self, TcStoreState *state);

TcStoreState *tc_store_state_new (const char *path, TcStoreBackend *backend);
void tc_store_state_free (TcStoreState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcRequest, tc_request_free)
