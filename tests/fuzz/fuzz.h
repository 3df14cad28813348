/* Each target gives arbitrary bytes to one parser. They must be refused with a message, or be read
 * as something that survives being written and read again. */

#pragma once

#include <stdint.h>

#include "support/support.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Returns `accepted`, having checked that the error agrees with it and can be shown. */
static inline gboolean
tc_fuzz_check_verdict (gboolean accepted, const GError *error)
{
  g_assert_true (accepted == (error == NULL));
  g_assert_true (accepted
                 || (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL)));
  return accepted;
}

static inline char *
tc_fuzz_text (const uint8_t *data, size_t size)
{
  return g_strndup (size > 0 ? (const char *) data : "", size);
}
