#include "replay/vt-bot-log.h"

#include "base/vt-angle.h"

void
vt_bot_log_init (VtBotLog *log)
{
  *log = (VtBotLog){
    .plans = g_byte_array_new (),
    .plan_offsets = g_array_new (FALSE, FALSE, sizeof (guint)),
    .explanations = g_byte_array_new (),
    .changes = g_array_new (FALSE, FALSE, sizeof (VtChange)),
  };
  vt_track_init (&log->track);
}

void
vt_bot_log_clear (VtBotLog *log)
{
  vt_track_clear (&log->track);
  g_byte_array_unref (log->plans);
  g_array_unref (log->plan_offsets);
  g_byte_array_unref (log->explanations);
  g_array_unref (log->changes);
}

gsize
vt_bot_log_get_size (const VtBotLog *log)
{
  return vt_track_get_size (&log->track) + log->plans->len + log->plan_offsets->len * sizeof (guint)
         + log->explanations->len + log->changes->len * sizeof (VtChange);
}

static gboolean
is_dead (const VtBotLog *log)
{
  return log->track.last.sample.fields[VT_FIELD_HEALTH] == 0;
}

/* A tick counts for the rule in force if the bot began it alive. */
static void
add_sample (VtBotLog *log, const VtSample *sample)
{
  if (!is_dead (log))
    g_array_index (log->changes, VtChange, log->changes->len - 1).last_tick = log->track.n_ticks;
  else if (sample->fields[VT_FIELD_HEALTH] > 0)
    log->spawn_tick = log->track.n_ticks;
  vt_track_append (&log->track, sample);
}

/* Notes that the tick about to be added, which is @sample, starts a change. */
static void
add_change (VtBotLog *log, const VtSample *sample)
{
  VtChange change = { log->track.n_ticks, log->track.n_ticks, sample->fields[VT_FIELD_STATE],
                      sample->fields[VT_FIELD_RULE_LINE], log->explanations->len };

  if (log->changes->len > 0)
    {
      const VtChange *before = &g_array_index (log->changes, VtChange, log->changes->len - 1);
      memcpy (change.state_ticks, before->state_ticks, sizeof change.state_ticks);
      change.state_ticks[before->state] += before->last_tick + 1 - before->tick;
    }
  g_array_append_val (log->changes, change);
}

static void
add_plan (VtBotLog *log, const VtPath *path)
{
  gint64 last[2] = { 0 };

  g_array_append_val (log->plan_offsets, log->plans->len);
  vt_pack_unsigned (log->plans, path->n_points);
  for (guint i = 0; i < path->n_points; i++)
    vt_pack_point (log->plans, path->points[i], VT_CENTIMETRES, last);
}

void
vt_bot_log_append (VtBotLog *log,
                   guint tick,
                   const VtBot *bot,
                   gboolean has_flag,
                   const VtExplanation *explanation,
                   VtPhrases *phrases)
{
  if (is_dead (log) && bot->health == 0)
    return;
  for (VtSample fallen = log->track.last.sample; log->track.n_ticks < tick;)
    add_sample (log, &fallen);

  if (bot->path_serial != log->path_serial)
    add_plan (log, &bot->path);
  log->path_serial = bot->path_serial;

  /* A bot that has yet to decide has no target. */
  VtPoint target = is_dead (log) ? bot->position : bot->target;
  const VtSample sample = { {
      [VT_FIELD_X] = vt_quantize (bot->position.x, VT_MILLIMETRES),
      [VT_FIELD_Y] = vt_quantize (bot->position.y, VT_MILLIMETRES),
      [VT_FIELD_HEADING] = vt_quantize (vt_direction_to_degrees (bot->heading), 1),
      [VT_FIELD_TARGET_X] = vt_quantize (target.x, VT_CENTIMETRES),
      [VT_FIELD_TARGET_Y] = vt_quantize (target.y, VT_CENTIMETRES),
      [VT_FIELD_PATH_NEXT] = bot->path_next,
      [VT_FIELD_PLANS] = log->plan_offsets->len,
      [VT_FIELD_TARGET_BOT] = bot->target_bot + 1,
      [VT_FIELD_AIM_BOT] = bot->aim_bot + 1,
      [VT_FIELD_HEALTH] = bot->health,
      [VT_FIELD_STATE] = bot->state,
      [VT_FIELD_RULE_LINE] = bot->rule_line,
      [VT_FIELD_KILLS] = bot->kills,
      [VT_FIELD_HAS_FLAG] = has_flag,
  } };

  if (explanation != NULL)
    {
      add_change (log, &sample);
      vt_pack_explanation (log->explanations, explanation, phrases);
    }
  add_sample (log, &sample);
}

gboolean
vt_sample_is_valid (const VtSample *sample, const VtLogLimits *limits)
{
  const gint64 most[VT_N_FIELDS] = {
    [VT_FIELD_PATH_NEXT] = G_MAXINT,
    [VT_FIELD_PLANS] = limits->last_tick + 1,
    [VT_FIELD_TARGET_BOT] = limits->n_bots,
    [VT_FIELD_AIM_BOT] = limits->n_bots,
    [VT_FIELD_HEALTH] = VT_FULL_HEALTH,
    [VT_FIELD_STATE] = VT_N_STATES - 1,
    [VT_FIELD_RULE_LINE] = limits->n_lines,
    [VT_FIELD_KILLS] = limits->last_tick,
    [VT_FIELD_HAS_FLAG] = TRUE,
  };

  for (guint i = VT_FIELD_PATH_NEXT; i < VT_N_FIELDS; i++)
    if (sample->fields[i] < 0 || sample->fields[i] > most[i])
      return FALSE;
  return ABS (sample->fields[VT_FIELD_HEADING]) <= 180
         && vt_bounds_hold (&limits->bounds, vt_sample_get_position (sample))
         && ABS (sample->fields[VT_FIELD_TARGET_X]) <= VT_MAX_PACKED
         && ABS (sample->fields[VT_FIELD_TARGET_Y]) <= VT_MAX_PACKED;
}

/* Appends to @path, if there is one, the points of a plan from number @first on. */
static void
unpack_plan (VtUnpacker *unpacker, const VtBounds *bounds, guint first, VtPath *path)
{
  guint count = vt_unpack_unsigned (unpacker, 1 << 20);
  gint64 last[2] = { 0 };

  for (guint i = 0; i < count && !unpacker->failed; i++)
    {
      VtPoint point = vt_unpack_point (unpacker, VT_CENTIMETRES, last, bounds);
      if (path != NULL && i >= first)
        vt_path_append (path, point);
    }
}

/* Takes from @plans and @explanations what goes with @sample, the next tick's. */
static void
restore_extras (VtBotLog *log,
                const VtSample *sample,
                VtUnpacker *plans,
                VtUnpacker *explanations,
                const VtLogLimits *limits)
{
  const gint64 *now = sample->fields, *before = log->track.last.sample.fields;
  guint tick = log->track.n_ticks;

  if (now[VT_FIELD_PLANS] != before[VT_FIELD_PLANS])
    {
      const guint8 *start = plans->at;
      vt_unpacker_require (plans, now[VT_FIELD_PLANS] == before[VT_FIELD_PLANS] + 1);
      unpack_plan (plans, &limits->bounds, 0, NULL);
      g_array_append_val (log->plan_offsets, log->plans->len);
      if (!plans->failed)
        g_byte_array_append (log->plans, start, plans->at - start);
    }

  if (!is_dead (log)
      && (tick == log->spawn_tick + 1 || now[VT_FIELD_RULE_LINE] != before[VT_FIELD_RULE_LINE]
          || now[VT_FIELD_STATE] != before[VT_FIELD_STATE]
          || vt_branches_begin (limits->branches, limits->team, tick)))
    {
      const guint8 *start = explanations->at;
      vt_explanation_free (vt_unpack_explanation (explanations, limits->phrases));
      add_change (log, sample);
      if (!explanations->failed)
        g_byte_array_append (log->explanations, start, explanations->at - start);
    }
}

gboolean
vt_bot_log_restore (VtBotLog *log, VtUnpacker parts[3], const VtLogLimits *limits)
{
  VtTrackState state = { 0 };

  while (log->track.n_ticks <= limits->last_tick
         && !(is_dead (log) && vt_unpacker_is_done (&parts[0])))
    {
      vt_track_unpack (&parts[0], &state);
      if (parts[0].failed || !vt_sample_is_valid (&state.sample, limits))
        return FALSE;
      restore_extras (log, &state.sample, &parts[1], &parts[2], limits);
      if (parts[1].failed || parts[2].failed || vt_bot_log_get_size (log) > limits->room)
        return FALSE;
      add_sample (log, &state.sample);
    }
  return log->changes->len > 0 && vt_unpacker_is_done (&parts[0]) && vt_unpacker_is_done (&parts[1])
         && vt_unpacker_is_done (&parts[2]);
}

guint
vt_bot_log_count_changes (const VtBotLog *log, guint tick)
{
  guint low = 0, high = log->changes->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      if (g_array_index (log->changes, VtChange, middle).tick <= tick)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
vt_bot_log_get_path (const VtBotLog *log, guint tick, VtPath *path)
{
  VtSample sample = vt_track_get (&log->track, tick);

  path->n_points = 0;
  vt_path_append (path, vt_sample_get_position (&sample));
  if (sample.fields[VT_FIELD_PLANS] == 0 || sample.fields[VT_FIELD_HEALTH] == 0)
    return;

  guint offset = g_array_index (log->plan_offsets, guint, sample.fields[VT_FIELD_PLANS] - 1);
  VtUnpacker unpacker = vt_unpacker (log->plans->data + offset, log->plans->len - offset);
  unpack_plan (&unpacker, NULL, sample.fields[VT_FIELD_PATH_NEXT], path);
}
